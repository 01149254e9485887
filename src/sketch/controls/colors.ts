import { tokenize } from '../../glsl/lexer.ts';
import { tokensWithin } from './note.ts';
import { readValue, type WrittenValue } from './written-value.ts';
import { spell } from './write.ts';

const COLOR_WORD = /col|rgb|tint|paint|albedo/i;

/**
 * The colour literals of one line: three or four numbers from 0 to 1. With only zeros and ones it is as likely a
 * direction, so the line must also speak of colour.
 */
export function colorsIn(line: string): WrittenValue[] {
  const tokens = tokenize({ file: '', text: line }).flatMap((token) =>
    token.text.startsWith('//') && token.text.slice(2).trimStart()[0] === '=' ? tokensWithin(token) : token,
  );
  return tokens.flatMap(({ text }, at) => {
    const literal = text === 'vec3' || text === 'vec4' ? readValue(tokens, at) : undefined;
    const values = literal?.parts.map(({ value }) => value) ?? [];
    if (values.length < 3 || values.some((value) => value < 0 || value > 1)) return [];
    return values.every(Number.isInteger) && !COLOR_WORD.test(line) ? [] : literal!;
  });
}

/** A picker works in bytes: a component whose byte is unchanged keeps its value. */
export const pickedComponent = (picked: number, old: number): number =>
  Math.round(picked * 255) === Math.round(old * 255) ? old : Number(picked.toFixed(3));

/** The literal's text with a picker's components in it. */
export function recolor(line: string, { start, end, parts }: WrittenValue, rgba: number[]): string {
  return parts.reduceRight(
    (text, part, at) => {
      const value = pickedComponent(rgba[at], part.value);
      if (value === part.value) return text;
      return text.slice(0, part.start - start) + spell(value, 'float') + text.slice(part.end - start);
    },
    line.slice(start, end),
  );
}
