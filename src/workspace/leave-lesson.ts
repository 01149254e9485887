// Other code, pasted over a lesson, is no longer that lesson or its exercise.
import { PRESETS } from '../formats/preset-list.ts';
import { readPlace } from '../sketch/course.ts';
import { findTab, type Sketch } from '../sketch/sketch.ts';
import { addToLibrary, isGallery, isOwn } from './courses.ts';
import { notices } from './notices.ts';
import { workspace } from './workspace.ts';

const UNTITLED = 'Untitled';
const LEFT = 'This code is now a sketch of its own.';

/** The lesson that a paste has left, until the sketch is that lesson again. */
let left: Sketch | undefined;

function forget(): void {
  left = undefined;
  notices.withdraw(LEFT);
}

workspace.on('open', forget);

// Undo leaves captions alone, so the lesson's are put back here.
workspace.on('change', () => {
  const { lesson, exercise } = workspace.sketch!;
  if (!left || !(lesson || exercise)) return;
  const { title, description } = left;
  forget();
  if (workspace.sketch!.title === UNTITLED)
    workspace.apply({ kind: 'caption', change: (sketch) => ({ ...sketch, title, description }) });
});

const linesOf = (text = ''): string[] => text.match(/\S.{3,}/g) ?? [];
const linesIn = (sketch: Sketch): string[] => linesOf(findTab(sketch, 'Image')?.source);

/** Such as a copy of it that was changed elsewhere. */
function isLessonCode(text: string, before: Sketch): boolean {
  const known = new Set([before, workspace.opened!].flatMap(linesIn));
  const lines = linesOf(text);
  return lines.length > 0 && 2 * lines.filter((line) => known.has(line)).length >= lines.length;
}

/** Call it after `text` has replaced the Image tab of `before`. A course's author stays, to fill the lesson so. */
export function leaveLessonFor(text: string, before: Sketch, gesture: object): void {
  const { lesson, exercise } = before;
  const place = readPlace(lesson);
  if (!(lesson || exercise) || (place && isOwn(place.course)) || isLessonCode(text, before)) return;
  const preset = PRESETS.find(({ name }) => name === place?.name);
  const change = ({ lesson: _, exercise: __, ...sketch }: Sketch): Sketch => ({
    ...sketch,
    title: sketch.title === preset?.title ? UNTITLED : sketch.title,
    description: sketch.description === preset?.summary ? '' : sketch.description,
  });
  workspace.apply({ kind: 'code', gesture, change });
  left = before;
  if (place && isGallery(place.course)) return;
  // The entry goes on with the pasted code, and the learner's edit must still be found at its lesson.
  if (place && before !== workspace.lastLoose && linesIn(before).length > 0) addToLibrary(before);
  notices.tell(LEFT, {
    label: 'Stay in the lesson',
    run: () => workspace.apply({ kind: 'structure', change: (sketch) => ({ ...sketch, lesson, exercise }) }),
  });
}
