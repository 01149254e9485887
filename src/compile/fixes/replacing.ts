import type { Span } from '../../glsl/token.ts';
import type { Fix } from '../../sketch/diagnostic.ts';

/** The fix that writes one text in each of these places. */
export const replacing = (title: string, places: Span[], text: string): Fix => ({
  title,
  edits: places.map(({ file, start, end }) => ({ file, start, end, text })),
});
