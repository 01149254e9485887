import type { FunctionNode, Range } from '../../glsl/syntax/tree.ts';
import type { Span } from '../../glsl/token.ts';
import { placeAbove, siteOf, writtenSpan } from '../../glsl/meaning/written.ts';
import type { Fix } from '../../sketch/diagnostic.ts';
import { type Reading, sourceOf } from '../program/reading.ts';
import { textOf, type Site } from './site.ts';

/** Where a declaration can go that the code at a site needs. */
export function placeAboveSite({ unit, reading, at }: Site): Span {
  const { file, start } = siteOf(unit, at);
  return placeAbove(unit, file, sourceOf(reading, file), start);
}

/** A function or a global with the comments on top of it, one at its end, which may make it a control, and a blank line. */
export function linesOf(reading: Reading, node: Range): Span | undefined {
  const span = writtenSpan(reading.unit, node);
  if (!span) return;
  const source = sourceOf(reading, span.file);
  const { start } = placeAbove(reading.unit, span.file, source, span.start);
  const rest = /^[ \t]*(?:\/\/.*)?(?:(?:\r?\n){1,2}|$)/.exec(source.slice(span.end))?.[0] ?? '';
  return { ...span, start, end: span.end + rest.length };
}

/** Takes a function out of the one at a site. */
export function moveAbove(site: Site, inner: FunctionNode): Fix | undefined {
  const span = linesOf(site.reading, inner);
  if (!span) return;
  const before = textOf(site.reading, { ...span, start: 0, end: span.start });
  const indent = before.slice(Math.max(before.trimEnd().length, before.lastIndexOf('\n') + 1));
  const text = textOf(site.reading, span).trimEnd().replaceAll(`\n${indent}`, '\n');
  return {
    title: `Move “${inner.name}” up`,
    edits: [
      { ...placeAboveSite(site), text: `${text}\n\n` },
      { ...span, start: span.start - indent.length, text: '' },
    ],
  };
}
