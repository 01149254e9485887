<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { listEntries, type Listing } from '../../library/catalogue.ts';
  import { describeFailure } from '../../library/database.ts';
  import {
    asLesson,
    freeName,
    lessonsOf,
    readPlace,
    solved,
    writePlace,
    type Lesson,
  } from '../../sketch/course.ts';
  import { MAX_LESSONS } from '../../sketch/limits.ts';
  import type { Sketch } from '../../sketch/sketch.ts';
  import { attempt } from '../../workspace/attempt.ts';
  import { editorOf, openCover, openLesson } from '../../workspace/courses.ts';
  import { locateListed } from '../../workspace/locate.ts';
  import { notices } from '../../workspace/notices.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { teaching } from '../state/teaching.svelte.ts';
  import Contents from './Contents.svelte';
  import LessonFields from './LessonFields.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const { id } = teaching.edited!;
  const editor = editorOf(id);
  let entries = $state.raw<Listing[]>();
  void listEntries().then(
    (listed) => (entries = listed),
    () => {},
  );
  const course = $derived(teaching.edited!.sketch);
  const lessons = $derived(lessonsOf(course));
  let chosen = $state(
    lessonsOf(teaching.edited!.sketch).findIndex(
      ({ name }) => workspace.sketch?.lesson === writePlace({ course: id, name }),
    ),
  );
  const index = $derived(Math.max(0, Math.min(chosen, lessons.length - 1)));
  let removals = $state.raw<{ lesson: Lesson; index: number }[]>([]);
  const removed = $derived(removals.at(-1));
  const isFull = $derived(lessons.length >= MAX_LESSONS);

  function change(fields: Partial<Sketch>, { loses = false } = {}): void {
    const sketch = { ...course, ...fields };
    teaching.edited = { id, sketch };
    editor.then(
      (write) => write(sketch, { loses }),
      (error) => notices.fail(`Could not change the course. ${describeFailure(error)}`),
    );
  }

  /** The names under which a lesson has been opened or edited, be it one that was removed since. */
  const usedNames = (): string[] =>
    [workspace.sketch, ...(entries ?? [])].flatMap((each) => {
      const place = readPlace(each?.lesson);
      return place?.course === id ? place.name : [];
    });

  /** Named after the others, so that it takes no name by which an edit of another lesson is found. */
  function named(lesson: Sketch, others: Lesson[]): Lesson {
    const taken = new Set([...others.map(({ name }) => name), ...(lesson.name ? [] : usedNames())]);
    return { ...lesson, name: freeName(lesson, taken) };
  }

  function insert(lesson: Sketch, at = index + 1): void {
    change({ lessons: lessons.toSpliced(at, 0, named(lesson, lessons)) });
    chosen = at;
  }

  /** Its name, and so its folder, follows its title until something has been opened under that name. */
  function update(lesson: Lesson): void {
    const isUsed = !entries || usedNames().includes(lesson.name);
    const keepsName = isUsed || lesson.title === lessons[index].title;
    const next = keepsName ? lesson : named({ ...lesson, name: undefined }, lessons.toSpliced(index, 1));
    change({ lessons: lessons.with(index, next) });
  }

  /** It goes on from where the chosen lesson ends. */
  function addNext(): void {
    const { exercise: _, ...next } = asLesson(solved(lessons[index]));
    insert({ ...next, title: `Lesson ${lessons.length + 1}`, description: '' });
  }

  function addEntry({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const entry = select.value;
    select.value = '';
    void attempt('add that sketch', async () => {
      const { sketch } = await locateListed(entry);
      if (sketch.lessons?.length) notices.tell('That is a course, so its cover was added.');
      insert(asLesson(sketch));
    });
  }

  function move(to: number): void {
    change({ lessons: lessons.toSpliced(index, 1).toSpliced(to, 0, lessons[index]) });
    chosen = to;
  }

  function remove(): void {
    removals = [...removals, { lesson: lessons[index], index }];
    change({ lessons: lessons.toSpliced(index, 1) }, { loses: true });
  }

  function putBack(): void {
    insert(removed!.lesson, removed!.index);
    removals = removals.slice(0, -1);
  }

  /** Where the lesson on screen was removed, the cover takes its place. */
  function close(): void {
    const place = readPlace(workspace.sketch?.lesson);
    if (place?.course === id && !lessons.some(({ name }) => name === place.name)) void openCover(id);
    onclose();
  }

  function editCode(): void {
    void openLesson(id, lessons[index]);
    onclose();
  }

  async function share(): Promise<void> {
    if (workspace.entry === id || (await openCover(id))) dialogs.open = 'share';
  }
</script>

{#snippet tool(label: string, Icon: typeof Trash, isPossible: boolean, run: () => void)}
  <button
    class="icon"
    aria-label={label}
    title={label}
    aria-disabled={!isPossible}
    onclick={() => isPossible && run()}
  >
    <Icon size={15} />
  </button>
{/snippet}

<Dialog title="Edit the course" wide onclose={close}>
  <div class="course">
    <div class="column">
      <label>Course title <input bind:value={() => course.title, (title) => change({ title })} /></label>
      <label>
        Introduction
        <textarea rows="2" bind:value={() => course.description, (description) => change({ description })}
        ></textarea>
      </label>
      <div class="list">
        <Contents
          {lessons}
          current={lessons[index].name}
          onchoose={(lesson) => (chosen = lessons.indexOf(lesson))}
        />
      </div>
      <div class="row">
        <button disabled={isFull} onclick={addNext}>Add a lesson</button>
        <select aria-label="Add from the library" disabled={isFull} onchange={addEntry}>
          <option value="">From the library…</option>
          {#each entries?.filter((entry) => entry.id !== id) ?? [] as entry (entry.id)}
            <option value={entry.id}>{entry.title}</option>
          {/each}
        </select>
      </div>
      {#if isFull}<p class="muted">A course has at most {MAX_LESSONS} lessons.</p>{/if}
      {#if removed && !isFull}
        <p role="status">
          Removed “{removed.lesson.title}”. <button class="link" onclick={putBack}>Put it back</button>
        </p>
      {/if}
    </div>
    <div class="column lesson" role="group" aria-label="Lesson {index + 1}">
      <LessonFields lesson={lessons[index]} onchange={update} />
      <div class="row">
        <button class="code" onclick={editCode}>Edit the code</button>
        {@render tool('Move up', ArrowUp, index > 0, () => move(index - 1))}
        {@render tool('Move down', ArrowDown, index < lessons.length - 1, () => move(index + 1))}
        {@render tool('Remove the lesson', Trash, lessons.length > 1, remove)}
      </div>
    </div>
  </div>
  {#snippet footer()}
    <button onclick={close}>Done</button>
    <button class="primary" onclick={share}>Share the course</button>
  {/snippet}
</Dialog>

<style>
  .course {
    display: grid;
    grid-template-columns: 290px minmax(0, 1fr);
    gap: 20px;

    :global(label) {
      display: grid;
      gap: 3px;
    }

    :global(:is(input, textarea)) {
      width: 100%;
      resize: vertical;
    }
  }

  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  .lesson {
    padding-left: 20px;
    border-left: 1px solid var(--border);
  }

  .list {
    max-height: 260px;
    overflow: auto;
    scrollbar-width: thin;
  }

  .row {
    display: flex;
    gap: 6px;
  }

  select {
    flex: 1;
    min-width: 0;
  }

  .code {
    margin-right: auto;
  }

  @media (width <= 720px) {
    .course {
      grid-template-columns: minmax(0, 1fr);
    }

    .list {
      max-height: 126px;
    }

    .lesson {
      padding: 14px 0 0;
      border-top: 1px solid var(--border);
      border-left: 0;
    }
  }
</style>
