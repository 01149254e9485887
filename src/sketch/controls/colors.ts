import { tokenize } from '../../glsl/lexer.ts';
import type { Token } from '../../glsl/token.ts';
import { readNote, tokensWithin } from './note.ts';
import { readValue, type WrittenValue } from './written-value.ts';
import { spell } from './write.ts';

const COLOR_WORD = /col|rgb|tint|paint|albedo|emission/i;

const PLACE_WORD =
  /^(?:p|q|ro|rd|ta|pos|position|point|dir|direction|axis|normal|nor|up|right|forward|eye|cam|camera|at|origin|target|centre|center|offset|shift|size|scale|bounds|velocity|vel)\d*$/i;
const TAKES_GEOMETRY =
  /^(?:sin|cos|normalize|dot|cross|reflect|refract|length|distance|map|[su]d[A-Z_]\w*|(?:box|sphere|ellipsoid|capsule|cylinder|segment|plane|rot|translate|lookAt)\w*)$/;

/** By its last word: `sunDir` and `BOX_SIZE` do, `normalColor` does not. */
const namesPlace = (name = ''): boolean => PLACE_WORD.test(name.split(/_|(?<=[a-z])(?=[A-Z])/).at(-1)!);

/** Whether the vector in these tokens is measured, taken as angles, worked into a place, or stored as one. */
function isGeometry(tokens: Token[], at: number, next: number, speaksOfColor: boolean): boolean {
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const [left, right] = [textAt(at - 1), textAt(next)];
  if (/^[-+*/]$/.test(left) && namesPlace(textAt(textAt(at - 3) === '.' ? at - 4 : at - 2)))
    // `p.y * vec3(…)` makes a gradient.
    if (textAt(at - 3) !== '.' || textAt(at - 2).length > 2) return true;
  if (/^[-+]$/.test(right) && namesPlace(textAt(next + 1)) && textAt(next + 2) !== '.') return true;
  // Offsets are subtracted all the time, and colours seldom.
  if (!speaksOfColor && (left === '-' || left === '-=')) return true;
  let depth = 0;
  for (let before = at - 1; before > 0; before--) {
    const text = textAt(before);
    // A uniform's value is in a comment after its `;`.
    if (/^[-+*/]?=$/.test(text)) return namesPlace(textAt(before - (textAt(before - 1) === ';' ? 2 : 1)));
    if (textAt(before - 1) === 'define') return namesPlace(text);
    if (text === ')') depth++;
    else if (text === '(' && depth > 0) depth--;
    else if (text === '(' && !COLOR_WORD.test(textAt(before - 1)) && TAKES_GEOMETRY.test(textAt(before - 1)))
      return true;
  }
  return false;
}

/**
 * The colour literals of one line: three or four numbers from 0 to 1, unless they are used as a place or a direction.
 * With only zeros and ones that is as likely, so the line must also speak of colour. A control's comment settles it.
 */
export function colorsIn(line: string): WrittenValue[] {
  const written = tokenize({ file: '', text: line });
  const comment = written.find(({ text }) => text.startsWith('//'));
  const widget = comment && readNote(comment).widget?.kind;
  if (widget === 'range') return [];
  const tokens = written.flatMap((token) =>
    token === comment && token.text.slice(2).trimStart()[0] === '=' ? tokensWithin(token) : token,
  );
  const speaksOfColor = COLOR_WORD.test(line);
  return tokens.flatMap(({ text }, at) => {
    const literal = text === 'vec3' || text === 'vec4' ? readValue(tokens, at) : undefined;
    const values = literal?.parts.map(({ value }) => value) ?? [];
    if (values.length < 3 || values.some((value) => value < 0 || value > 1)) return [];
    if (widget !== 'color' && isGeometry(tokens, at, literal!.next, speaksOfColor)) return [];
    return values.every(Number.isInteger) && !speaksOfColor ? [] : literal!;
  });
}

const GAMMA = 2.2;

/** A component as it looks on screen. */
export const shownComponent = (value: number, isLinear = false): number =>
  isLinear ? Math.max(0, value) ** (1 / GAMMA) : value;

/** A picker works in bytes: a component whose byte is unchanged keeps its value. */
export function pickedComponent(picked: number, old: number, isLinear = false): number {
  if (Math.round(picked * 255) === Math.round(shownComponent(old, isLinear) * 255)) return old;
  return Number(isLinear ? (picked ** GAMMA).toPrecision(3) : picked.toFixed(3));
}

/** The literal's text with a picker's components in it. */
export function recolor(
  line: string,
  { start, end, parts }: WrittenValue,
  rgba: number[],
  isLinear = false,
): string {
  return parts.reduceRight(
    (text, part, at) => {
      const value = pickedComponent(rgba[at], part.value, isLinear && at < 3);
      if (value === part.value) return text;
      return text.slice(0, part.start - start) + spell(value, 'float') + text.slice(part.end - start);
    },
    line.slice(start, end),
  );
}
