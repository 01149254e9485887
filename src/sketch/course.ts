// A course is a sketch with lessons. A lesson is opened as a sketch of its own, which names its place.
import { findTab, newTab, type Exercise, type Sketch, type TabName } from './sketch.ts';

export interface Place {
  /** A built-in course's name, or the id of a library entry. */
  course: string;
  /** The lesson's name. */
  name: string;
}

export const writePlace = ({ course, name }: Place): string => `${course}/${name}`;

export function readPlace(text: string | undefined): Place | undefined {
  const [, course, name] = /^([^/]+)\/(.+)$/s.exec(text ?? '') ?? [];
  return course ? { course, name } : undefined;
}

export type Lesson = Sketch & { name: string };

/** A name that suits a folder and is not taken: the one that the lesson has, or else one made from its title. */
export function freeName(lesson: Sketch, taken: Set<string>): string {
  const plain = ((lesson.name ?? lesson.title).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
  const stem = [...plain].slice(0, 60).join('') || 'lesson';
  let name = stem;
  for (let twin = 2; taken.has(name); twin++) name = `${stem}-${twin}`;
  return name;
}

/** Each with a name of its own. */
export function lessonsOf({ lessons = [] }: Sketch): Lesson[] {
  const taken = new Set<string>();
  return lessons.map((lesson) => {
    const name = freeName(lesson, taken);
    taken.add(name);
    return { ...lesson, name };
  });
}

/** What a learner works on. The text and the solution stay in the course, so the learner's own links are short. */
export function startOf(lesson: Lesson, course: string): Sketch {
  const { name, exercise: _, ...rest } = lesson;
  return { ...rest, description: '', lesson: writePlace({ course, name }) };
}

/** A sketch that is fit to be a lesson. */
export function asLesson({ lessons: _, lesson: __, name: ___, ...sketch }: Sketch): Sketch {
  return sketch;
}

/** `lesson` with the code, channels and settings of another sketch. */
export function withStart(lesson: Sketch, start: Sketch): Sketch {
  const { title, description, name, exercise } = lesson;
  return { ...asLesson(start), title, description, name, exercise };
}

/** The lesson as its exercise leaves it. A source for a tab that it lacks adds that tab. */
export function solved(lesson: Sketch): Sketch {
  const solution = Object.entries(lesson.exercise?.solution ?? {}) as [TabName, string][];
  const sources = new Map(solution);
  const kept = lesson.tabs.map((tab) => ({ ...tab, source: sources.get(tab.name) ?? tab.source }));
  const added = solution.filter(([name]) => !findTab(lesson, name)).map((entry) => newTab(...entry));
  return { ...lesson, tabs: [...kept, ...added] };
}

/** The sources of `edited` that differ from the lesson's. */
export const changedSources = (lesson: Sketch, edited: Sketch): Exercise['solution'] =>
  Object.fromEntries(
    edited.tabs
      .filter(({ name, source }) => findTab(lesson, name)?.source !== source)
      .map(({ name, source }) => [name, source]),
  );

export const isChanged = (lesson: Sketch, edited: Sketch): boolean =>
  Object.keys(changedSources(lesson, edited)).length > 0;
