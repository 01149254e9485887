import type { Span } from '../../glsl/token.ts';
import { placeAbove, siteOf } from '../../glsl/written.ts';
import { sourceOf, type Site } from './site.ts';

/** Where a declaration can go that the code at a site needs. */
export function placeAboveSite({ unit, reading, at }: Site): Span {
  const { file, start } = siteOf(unit, at);
  return placeAbove(unit, file, sourceOf(reading, file), start);
}
