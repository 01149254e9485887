<!-- For a course's author, who edits a lesson's code as a learner would. -->
<script lang="ts">
  import {
    changedSources,
    isChanged,
    lessonsOf,
    solved,
    withStart,
    type Place,
  } from '../../sketch/course.ts';
  import type { Sketch } from '../../sketch/sketch.ts';
  import { attempt } from '../../workspace/attempt.ts';
  import { editorOf, findCourse } from '../../workspace/courses.ts';
  import { notices } from '../../workspace/notices.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import { teaching } from '../state/teaching.svelte.ts';

  const { place }: { place: Place } = $props();

  function withSolution(lesson: Sketch, edited: Sketch): Sketch {
    teaching.showsExercise = true;
    const task = lesson.exercise?.task ?? 'Make the picture match the target.';
    return { ...lesson, exercise: { task, solution: changedSources(lesson, edited) } };
  }

  /** Resolves to the lesson as it was. */
  async function changeLesson(place: Place, change: (lesson: Sketch) => Sketch): Promise<Sketch> {
    const write = await editorOf(place.course);
    const { sketch: course } = (await findCourse(place.course))!;
    const lessons: Sketch[] = lessonsOf(course);
    const index = lessons.findIndex(({ name }) => name === place.name);
    if (index < 0) throw new Error('That lesson is no longer in it.');
    const sketch = { ...course, lessons: lessons.with(index, change(lessons[index])) };
    write(sketch, { loses: true });
    teaching.edited = { id: place.course, sketch };
    return lessons[index];
  }

  function saveSolution(place: Place, solution: Sketch): void {
    void attempt('change the course', async () => {
      await changeLesson(place, (lesson) => withSolution(lesson, solution));
      notices.tell('The lesson’s exercise has its solution.');
    });
  }

  /** An author often begins with the finished code, and takes parts out. */
  function saveStart(place: Place, start: Sketch): void {
    void attempt('change the course', async () => {
      const old = await changeLesson(place, (lesson) => withStart(lesson, start));
      const offer = { label: 'Make the old code the solution', run: () => saveSolution(place, old) };
      notices.tell('The lesson now starts with this code.', isChanged(old, solved(old)) ? undefined : offer);
    });
  }
</script>

<div class="dense" role="group" aria-label="Save to the course">
  <span class="muted">Save this code to the course</span>
  <button onclick={() => saveStart(place, workspace.sketch!)}>As the start</button>
  <button onclick={() => saveSolution(place, workspace.sketch!)}>As the solution</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 0 14px 8px;
  }
</style>
