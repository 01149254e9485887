import type { Span } from '../../glsl/token.ts';
import { readTab, type Reading } from '../program/reading.ts';
import { findTab, withSource, type Sketch, type TabName } from '../sketch.ts';

interface Kept {
  /** All that the reading depends on. */
  inputs: unknown[];
  reading: Reading;
  bodies?: Span[];
}

const kept = new Map<TabName, Kept>();

function inputsOf(sketch: Sketch, name: TabName): unknown[] {
  const { source, channels } = findTab(sketch, name)!;
  return [source, findTab(sketch, 'Common')?.source, !findTab(sketch, 'Vertex'), sketch.dialect, ...channels];
}

function current(sketch: Sketch, name: TabName): Reading | undefined {
  const last = kept.get(name);
  return inputsOf(sketch, name).every((input, at) => input === last?.inputs[at]) ? last?.reading : undefined;
}

/** The reading of one of the sketch's tabs: the same object until that tab or Common changes. */
export function readingOf(sketch: Sketch, name: TabName): Reading {
  const known = current(sketch, name);
  if (known) return known;
  const reading = readTab(sketch, findTab(sketch, name)!);
  kept.set(name, { inputs: inputsOf(sketch, name), reading });
  return reading;
}

/** The insides of the functions that mean nothing to the rest: those written out, with no directive in them. */
function plainBodies({ unit }: Reading): Span[] {
  const hashes = [...unit.written.values()].flatMap((tokens) => tokens.filter(({ text }) => text === '#'));
  return unit.tree.body.flatMap((node) => {
    if (node.kind !== 'function' || !node.body) return [];
    const { first, last } = node.body;
    const [{ file, end: start }, close] = [unit.tokens[first], unit.tokens[last]];
    if (unit.sites[first] || unit.sites[last] || close.text !== '}' || close.file !== file) return [];
    const hasDirective = hashes.some(
      (hash) => hash.file === file && hash.start >= start && hash.end < close.end,
    );
    return hasDirective ? [] : [{ file, start, end: close.start }];
  });
}

/** `text` with spaces for those bodies of `before` that it still has, except around `spared`. */
function hollow(text: string, before: string, bodies: Span[], spared: number): string {
  let result = '';
  for (const { start, end } of bodies) {
    const body = before.slice(start - 1, end + 1);
    const at = [start, start + text.length - before.length].find(
      (each) => each > result.length && text.slice(each - 1, each - 1 + body.length) === body,
    );
    if (at === undefined || (at <= spared && spared <= at + end - start)) continue;
    result += text.slice(result.length, at) + ' '.repeat(end - start);
  }
  return result + text.slice(result.length);
}

/**
 * A reading that is right about the globals and about the function at `offset`. Right after an edit it leaves out the
 * bodies of the other functions, which are nearly all of the work.
 */
export function readingNear(sketch: Sketch, name: TabName, offset: number): Reading {
  const last = kept.get(name);
  if (!last || current(sketch, name)) return readingOf(sketch, name);
  const bodies = (last.bodies ??= plainBodies(last.reading));
  for (const { file, text: before } of last.reading.sources) {
    const tab = findTab(sketch, file as TabName);
    if (!tab) continue;
    const own = bodies.filter((body) => body.file === file);
    sketch = withSource(sketch, tab.name, hollow(tab.source, before, own, file === name ? offset : -1));
  }
  return readTab(sketch, findTab(sketch, name)!);
}
