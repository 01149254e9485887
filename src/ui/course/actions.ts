// The ways into a course that buttons and the palette share. Loaded on demand.
import { asLesson, lessonsOf } from '../../sketch/course.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import {
  addToLibrary,
  findCourse,
  isOwn,
  locateLesson,
  openCover,
  type Course,
} from '../../workspace/courses.ts';
import { workspace } from '../../workspace/workspace.ts';
import { dialogs } from '../state/dialogs.svelte.ts';
import { teaching } from '../state/teaching.svelte.ts';

/** Opens a lesson of the built-in course, by default the first. */
export const learn = (name?: string): Promise<boolean> =>
  workspace.open(async () => {
    const { id, sketch } = (await findCourse('course'))!;
    const lessons = lessonsOf(sketch);
    return locateLesson(id, lessons.find((lesson) => lesson.name === name) ?? lessons[0]);
  });

async function editNew(sketch: Sketch): Promise<void> {
  const course = addToLibrary(sketch);
  if (await openCover(course.id)) await editCourse(course);
}

/** Somebody else's course is copied first. */
export async function editCourse(course: Course): Promise<void> {
  if (!isOwn(course.id)) return editNew({ ...course.sketch, title: `${course.sketch.title} (copy)` });
  teaching.edited = course;
  dialogs.open = 'course';
}

/** The open sketch becomes the cover and the first lesson. */
export async function createCourse(): Promise<void> {
  if (!workspace.sketch) return;
  const first = asLesson(workspace.sketch);
  const { exercise: _, ...cover } = first;
  // The course holds the moved controls too, so there is no need to offer to keep them.
  workspace.isEdited = false;
  await editNew({ ...cover, title: 'Untitled course', description: '', lessons: [first] });
}
