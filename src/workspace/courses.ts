// Finds courses, and opens their lessons as the learner left them. Loaded on demand.
import { checksum } from '../base/checksum.ts';
import { recogniseAtSight } from '../compile/dialects/at-sight.ts';
import { isGroup } from '../formats/preset-list.ts';
import { Autosave } from '../library/autosave.ts';
import { listEntries } from '../library/catalogue.ts';
import { contentOf, newId } from '../library/records.ts';
import {
  isChanged,
  lessonsOf,
  readPlace,
  solved,
  startOf,
  writePlace,
  type Lesson,
} from '../sketch/course.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { fromLibrary, locateEntry, locateListed, type Found } from './locate.ts';
import { notices } from './notices.ts';
import { unsaved } from './unsaved.ts';
import { workspace } from './workspace.ts';

export interface Course {
  /** A built-in course's name, or the id of a library entry. */
  id: string;
  sketch: Sketch;
}

/** Begins the id of a course that came from a link or a file. */
const RECEIVED = 'course-';

/** The lessons whose controls were moved, which adds nothing to the library, as they were left. */
const moved = new Map<string, Sketch>();

/** Whether the user made it, and may change it in place. */
export const isOwn = (id: string): boolean => !isGroup(id) && !id.startsWith(RECEIVED);

/** Its pieces follow one another as lessons do, but nobody works through them. */
export const isGallery = (id: string): boolean => id === 'gallery';

/** Nothing for one that is no longer in the library. */
export async function findCourse(id: string): Promise<Course | undefined> {
  if (isGroup(id)) return { id, sketch: (await import('../formats/preset-course.ts')).presetCourse(id) };
  const found = await fromLibrary(locateEntry(id));
  return found && { id, sketch: found.sketch };
}

/** Adds a sketch that is not on screen. It can be found at once, also while storage fails. */
export function addToLibrary(sketch: Sketch, id = newId()): Course {
  const autosave = new Autosave({ sketch, id }, workspace.onAutosave);
  autosave.change(sketch);
  void autosave.flush();
  return { id, sketch };
}

/** The open course, which joins the library so that it outlasts a reload. Its link always leads to the same entry. */
export async function keepOpenCourse(): Promise<Course> {
  const { entry } = workspace;
  const sketch = workspace.sketch!;
  if (entry !== undefined) return { id: entry, sketch };
  const id = RECEIVED + checksum(sketch.title + sketch.lessons!.map(contentOf).join());
  return (await findCourse(id)) ?? addToLibrary(sketch, id);
}

/** With `loses`, the course as it was is kept as a version. */
type WriteCourse = (course: Sketch, options?: { loses?: boolean }) => void;

/** Resolves to the way to change a course in the library, whether or not it is on screen. */
export async function editorOf(id: string): Promise<WriteCourse> {
  const found = id === workspace.entry ? workspace.autosave! : await locateListed(id);
  const autosave = found instanceof Autosave ? found : new Autosave(found, workspace.onAutosave);
  return (course, { loses } = {}) => {
    const isOpen = id === workspace.entry;
    const saving = isOpen ? workspace.autosave! : autosave;
    if (loses) saving.keepEarlier(saving.sketch);
    if (isOpen) workspace.apply({ kind: 'structure', change: () => course });
    else autosave.change(course);
  };
}

/** Resolves to the way to find the newest edit of a lesson, by its place. */
async function listEdits(): Promise<(place: string) => Promise<Found | undefined>> {
  await unsaved.flush();
  // Storage that cannot be read holds no edit, and the first save says what is wrong with it.
  const entries = await listEntries().catch(() => []);
  return async (place) => {
    const failing = unsaved.failing.findLast(({ sketch }) => sketch.lesson === place);
    const newest = entries.find(({ lesson }) => lesson === place);
    return failing ?? (newest && locateEntry(newest.id));
  };
}

const locateEdit = async (place: string): Promise<Found | undefined> => (await listEdits())(place);

/** The lessons whose author has edited their code, and saved it neither as the start nor as the solution. */
export async function unsavedLessons({ id, sketch }: Course): Promise<Lesson[]> {
  const editAt = await listEdits();
  const lessons: Lesson[] = [];
  for (const lesson of lessonsOf(sketch)) {
    const edit = await editAt(writePlace({ course: id, name: lesson.name }));
    if (edit && isChanged(lesson, edit.sketch) && isChanged(solved(lesson), edit.sketch))
      lessons.push(lesson);
  }
  return lessons;
}

const EDITED = 'You have worked on this lesson before.';

workspace.on('leave', () => notices.withdraw(EDITED));

/** A link opens a lesson as it was sent, with no wait for the library, so the learner's edit is offered afterwards. */
export async function offerEarlierEdit(): Promise<void> {
  const { opened, entry } = workspace;
  const place = readPlace(opened?.lesson);
  if (!place || entry !== undefined || isGallery(place.course)) return;
  const edit = await locateEdit(opened!.lesson!).catch(() => undefined);
  if (!edit?.id || opened !== workspace.opened || edit.id === workspace.entry) return;
  notices.ask(EDITED, {
    label: 'Go on with your code',
    run: () => workspace.open(() => locateListed(edit.id!)),
  });
}

/** Each lesson asks for a slider to be moved, so turning the page remembers that and does not offer to save it. */
function rememberMoves(): void {
  const { sketch, entry, isEdited } = workspace;
  if (!sketch?.lesson || entry !== undefined || !isEdited) return;
  moved.set(sketch.lesson, sketch);
  workspace.isEdited = false;
}

export async function locateLesson(course: string, lesson: Lesson): Promise<Found> {
  const start = startOf(lesson, course);
  const sketch = recogniseAtSight(start) ?? (await import('../compile/recognise.ts')).recognise(start);
  const edit = await fromLibrary(locateEdit(sketch.lesson!));
  rememberMoves();
  const left = moved.get(sketch.lesson!);
  moved.delete(sketch.lesson!);
  if (edit) return edit;
  return { sketch: left ?? sketch, isEdited: !!left, ...(isGroup(course) && { preset: lesson.name }) };
}

export const openLesson = (course: string, lesson: Lesson): Promise<boolean> =>
  workspace.open(() => locateLesson(course, lesson));

export const openCover = (id: string): Promise<boolean> =>
  workspace.open(async () => {
    const found = await locateListed(id);
    rememberMoves();
    return found;
  });
