import type { Span } from '../../glsl/token.ts';
import type { Fix } from '../diagnostic.ts';
import type { Reading } from '../program/reading.ts';

/** A shader often runs without its includes: those of Three.js only convert colours, and the library has many functions. */
export function withoutIncludes({ unit }: Reading, at: Span): Fix | undefined {
  const tokens = unit.written.get(at.file) ?? [];
  const includes = tokens.flatMap((hash, index) =>
    hash.text === '#' && tokens[index + 1]?.text === 'include' ? { hash, word: tokens[index + 1] } : [],
  );
  if (!includes.some(({ word }) => word.start === at.start)) return;
  return {
    title: includes.length > 1 ? 'Comment out every #include' : 'Comment it out',
    edits: includes.map(({ hash: { file, start } }) => ({ file, start, end: start, text: '// ' })),
  };
}
