<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isChanged, lessonsOf, readPlace, type Lesson } from '../../sketch/course.ts';
  import { findCourse, isOwn, offerEarlierEdit, openLesson, type Course } from '../../workspace/courses.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import { failToLoad } from '../kit/fail-to-load.ts';
  import Markdown from '../kit/Markdown.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import { teaching } from '../state/teaching.svelte.ts';
  import CourseMenu from './CourseMenu.svelte';
  import SaveToCourse from './SaveToCourse.svelte';

  const place = $derived(readPlace(workspace.sketch?.lesson));
  const id = $derived(place?.course);
  let found = $state.raw<Course>();
  const course = $derived(found?.id === id ? found : undefined);
  const lessons = $derived(course ? lessonsOf(course.sketch) : []);
  const index = $derived(lessons.findIndex(({ name }) => name === place?.name));
  const inCourse = $derived<Lesson | undefined>(lessons[index]);
  /** A sketch can also set an exercise by itself. */
  const lesson = $derived(inCourse ?? (workspace.opened?.exercise && workspace.opened));
  const hasExercise = $derived(!!lesson?.exercise);
  const isEdited = $derived(!!inCourse && !!workspace.sketch && isChanged(inCourse, workspace.sketch));

  $effect(() => {
    if (workspace.opened) void untrack(offerEarlierEdit);
  });

  $effect(() => {
    const asked = id;
    if (asked === undefined) return;
    findCourse(asked).then(
      (course) => asked === id && (found = course),
      () => failToLoad('The lesson'),
    );
  });

  // What its editor has just written may not be in the library yet.
  $effect(() => {
    const { edited } = teaching;
    if (edited && edited.id === untrack(() => found?.id)) found = edited;
  });

  /** With little room the picture and the code come first, so folding the text there is not remembered. */
  const cramped = new MediaQuery('(width <= 720px), (height < 630px)');
  let isOpenHere = $state(true);
  const isOpen = $derived(cramped.current ? isOpenHere : settings.lessonOpen);
  const showsExercise = $derived(isOpen && hasExercise && teaching.showsExercise);

  function unfold(opens: boolean): void {
    if (cramped.current) isOpenHere = opens;
    else settings.lessonOpen = opens;
  }

  function toggleExercise(): void {
    teaching.showsExercise = !showsExercise;
    unfold(true);
  }

  function turnTo(next: Lesson): void {
    // Where only one of the two has room, a new lesson begins with its text.
    if (cramped.current) teaching.showsExercise = false;
    void openLesson(course!.id, next);
  }
</script>

{#snippet turn(label: string, to: Lesson | undefined)}
  <button
    class="quiet"
    aria-label={label}
    aria-disabled={!to}
    title={to?.title}
    onclick={() => to && turnTo(to)}
  >
    {#if label === 'Previous'}<ChevronLeft size={14} />{/if}
    <span class="word">{label}</span>
    {#if label === 'Next'}<ChevronRight size={14} />{/if}
  </button>
{/snippet}

{#if lesson}
  <section aria-label="Lesson">
    <header>
      <button class="quiet fold" aria-expanded={isOpen} onclick={() => unfold(!isOpen)}>
        <ChevronDown size={14} />
        <strong class="truncated">{lesson.title}</strong>
      </button>
      {#if hasExercise}
        <button class="quiet exercise" aria-pressed={showsExercise} onclick={toggleExercise}>Exercise</button>
      {/if}
      {#if course && inCourse}
        <CourseMenu {course} {lessons} lesson={inCourse} isChanged={isEdited} onchoose={turnTo} />
        {@render turn('Previous', lessons[index - 1])}
        {@render turn('Next', lessons[index + 1])}
      {/if}
    </header>
    {#if isOpen}
      {#key place?.name}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="body" role="group" aria-label="Text of the lesson" tabindex="0">
          {#if inCourse?.description && !(showsExercise && cramped.current)}
            <Markdown text={inCourse.description} />
          {/if}
          {#if showsExercise}
            {#await import('./Exercise.svelte').catch(() => failToLoad('The exercise')) then loaded}
              {#if loaded && lesson?.exercise}<loaded.default {lesson} />{/if}
            {/await}
          {/if}
        </div>
      {/key}
      {#if course && inCourse && isEdited && isOwn(course.id)}
        <SaveToCourse place={{ course: course.id, name: inCourse.name }} />
      {/if}
    {/if}
  </section>
{/if}

<style>
  header {
    display: flex;
    padding: 3px 6px;
  }

  button {
    flex: none;
    gap: 3px;
    min-width: var(--control-height);
    padding: 0 7px;
  }

  .fold {
    flex: initial;
    gap: 7px;
    min-width: 0;
    margin-right: auto;
  }

  .fold[aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }

  .exercise {
    color: var(--accent);
    font-weight: 600;

    &[aria-pressed='true'] {
      background: var(--accent-soft);
    }
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 100ch);
    gap: 10px;
    max-height: 32dvh;
    padding: 0 14px 10px;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  :global(.stacked) {
    .body {
      max-height: 19dvh;
    }
  }

  @container (max-width: 520px) {
    .word {
      display: none;
    }
  }
</style>
