import type { Lines } from '../../editor/excerpt.ts';
import { findTab, type Sketch, type TabName } from '../../sketch/sketch.ts';

const OPTIONS = ['show', 'theme', 'tab', 'lines'];
const PARTS = ['picture', 'controls', 'code'] as const;
const THEMES = ['system', 'light', 'dark'] as const;

export interface EmbedOptions {
  show: (typeof PARTS)[number][];
  theme: (typeof THEMES)[number];
  /** The one tab that is shown, where the visitor has no choice. */
  tab?: TabName;
  lines?: Lines;
}

function oneOf<Name extends string>(option: string, given: string, names: readonly Name[]): Name {
  const name = names.find((name) => name.toLowerCase() === given.trim().toLowerCase());
  if (name) return name;
  throw new Error(`The embed's “${option}” takes ${names.slice(0, 12).join(', ')}; not “${given}”.`);
}

function readLines(given: string, tab: TabName, source: string): Lines {
  const count = source.split(/\r\n?|\n/).length;
  const [, from, to = from] = /^(\d+)(?:-(\d*))?$/.exec(given) ?? [];
  const [first, last] = [Number(from), Math.min(count, to === '' ? count : Number(to))];
  if (first >= 1 && first <= last) return { first, last };
  throw new Error(
    `The embed's “lines” takes a range within 1-${count}, the lines of ${tab}; not “${given}”.`,
  );
}

/** Other names pass, since sites add their own to an address. */
function refuseMisspelt(key: string): void {
  const stemOf = (name: string): string => name.toLowerCase().replace(/s$/, '');
  const meant = OPTIONS.find((name) => name !== key && stemOf(name) === stemOf(key));
  if (meant) throw new Error(`The embed has no option “${key}”. Did you mean “${meant}”?`);
}

/** Reads the query of an editable embed. Throws an error that names a wrong option. */
export function readOptions(search: string, sketch: Sketch): EmbedOptions {
  const query = new URLSearchParams(search);
  for (const key of query.keys()) refuseMisspelt(key);
  const [show, theme, named, lines] = OPTIONS.map((name) => query.get(name));
  const names = sketch.tabs.map(({ name }) => name);
  const tab = named || lines ? oneOf('tab', named || 'Image', names) : undefined;
  return {
    show: show ? show.split(',').map((part) => oneOf('show', part, PARTS)) : [...PARTS],
    theme: oneOf('theme', theme || 'system', THEMES),
    tab,
    lines: tab && lines ? readLines(lines, tab, findTab(sketch, tab)!.source) : undefined,
  };
}
