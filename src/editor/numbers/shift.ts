import { integerValue } from '../../glsl/token.ts';
import type { LineNumber } from './number.ts';

/** A drag takes many small steps; a key takes few. */
export type Pace = 'drag' | 'key';

const MOST_DECIMALS = 20;
const LARGEST_INTEGER = 2 ** 32 - 1;

interface Shifted {
  value: number;
  /** Without a sign. */
  digits: string;
}

/** The decimal place that a step changes: the last one written, but no finer than the third figure. */
function placeOf(size: number, written: number, pace: Pace): number {
  const coarsest = (size < 10 ? 1 : 0) + (pace === 'drag' && size < 100 ? 1 : 0);
  const thirdFigure = size ? 2 - Math.floor(Math.log10(size)) : written;
  return Math.max(coarsest, Math.min(written, thirdFigure));
}

function shiftFloat(text: string, direction: number, steps: number, pace: Pace): Shifted {
  const [, whole, fraction = '', tail] = /^(\d*)(?:\.(\d*))?(.*)$/.exec(text)!;
  const size = Number(`0${whole}.${fraction}`);
  const written = Math.min(fraction.length, MOST_DECIMALS);
  const place = placeOf(size, written, pace);
  const value = direction * size + steps * 10 ** -place;
  if (Math.abs(value) >= 1e15) return { value: direction, digits: text };
  let digits = Math.abs(value).toFixed(Math.max(written, place));
  if (!digits.includes('.')) digits += '.';
  if (!whole && digits.startsWith('0.')) digits = digits.slice(1);
  return { value: Number(digits) && value, digits: digits + tail };
}

function shiftInteger(text: string, direction: number, steps: number, least: number): Shifted {
  const wanted = direction * integerValue(text) + steps;
  const value = Math.min(LARGEST_INTEGER, Math.max(least, -LARGEST_INTEGER, wanted));
  const size = Math.abs(value);
  const digits = /^0x/i.test(text) ? `0x${size.toString(16).toUpperCase()}` : String(size);
  return { value, digits: /u$/i.test(text) ? digits + text.at(-1) : digits };
}

/** What replaces a number, sign and all, to move it by some steps. It keeps its type and, where it can, its style. */
export function shifted(number: LineNumber, steps: number, pace: Pace): string {
  const { line, literal, sign, isTerm, start, end, least } = number;
  if (!steps) return line.slice(start, end);
  const direction = sign?.text === '-' ? -1 : 1;
  const { value, digits } =
    literal.kind === 'float'
      ? shiftFloat(literal.text, direction, steps, pace)
      : shiftInteger(literal.text, direction, steps, least);

  const gap = sign ? line.slice(sign.end, literal.start) : '';
  if (isTerm) return (value ? (value < 0 ? '-' : '+') : sign!.text) + gap + digits;
  const text = value < 0 ? `-${gap}${digits}` : digits;
  const fuses = /^(?:--|\w\w)$/.test((line[start - 1] ?? '') + text[0]);
  return fuses ? ` ${text}` : text;
}
