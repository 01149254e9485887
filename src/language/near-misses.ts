import type { Token } from '../glsl/token.ts';
import type { Unit } from '../glsl/meaning/unit.ts';
import type { Reading } from '../compile/program/reading.ts';
import { readNote, tokensWithin, trailingComments, type Widget } from '../sketch/controls/note.ts';
import { readValue } from '../sketch/controls/written-value.ts';
import { assignedIn, controlsInTab } from './controls.ts';
import type { Warning } from './warnings.ts';

const NEEDS: Partial<Record<Widget['kind'], string>> = {
  range: 'A slider needs a value that is spelt out, such as 0.5 or “vec2(0.3, 0.8)”.',
  color: 'A colour picker needs a vec3 or vec4 that is spelt out, such as “vec3(1.0, 0.6, 0.2)”.',
  toggle: 'A switch needs one value that is spelt out, such as “true” or 0.',
  menu: 'A menu needs one number that is spelt out, such as 0.',
};

const NEEDS_WHOLE_NUMBERS = 'A slider for an integer needs a range with two whole numbers in it.';

/** The comments after macros, constants and uniforms. After a variable, `[0, 1]` is mostly a remark on its range. */
function commentedNames(unit: Unit): { name: Token; comment: Token; isInteger: boolean }[] {
  const comments = trailingComments(unit);
  const macros = unit.macros.flatMap(({ name, parameters, body }) =>
    parameters ? [] : { name, comment: comments.get(body.at(-1)!), isInteger: body.at(-1)?.kind === 'int' },
  );
  const fixed = unit.symbols.flatMap(({ kind, qualifiers, at, declarator, type }) =>
    kind === 'variable' && (qualifiers.includes('const') || qualifiers.includes('uniform'))
      ? {
          name: unit.tokens[at],
          comment: comments.get(unit.tokens[(declarator?.value?.last ?? at) + 1]),
          isInteger: /^[iu]/.test(type.name),
        }
      : [],
  );
  return [...macros, ...fixed].flatMap(({ comment, ...named }) => (comment ? { ...named, comment } : []));
}

/** How to write what a comment that names no control seems to aim at. */
function rightSpelling(comment: Token, after: number): string | undefined {
  const [first, second] = tokensWithin(comment).slice(after);
  const opensNumber = /^[-.\d]/.test(second?.text ?? '');
  if (first?.text === '[' && opensNumber)
    return 'For a slider, write two different numbers, such as “[0, 1]”.';
  if (first?.text === 'one' && second?.text === 'of' && comment.text.includes(','))
    return 'For a menu, write a colon: “one of: disc, ring”.';
}

/** A control that is named in the wrong place or case, such as `// radius [0, 1]` or `// Color`. */
function misplaced(comment: Token): Omit<Warning, 'at'> | undefined {
  const words = comment.text.slice(2).trim();
  const [, before, range, after] = /^([^[=]+)(\[[-+.\d\s]+,[-+.\d\s]+\])(.*)$/.exec(words) ?? [];
  const isCapital = /^(?:colou?r|toggle)$/i.test(words) && words !== words.toLowerCase();
  if (!range && !isCapital) return;
  const text = `// ${range ? [range, before.replace(/[\s:,(]+$/, ''), after.replace(/^\)/, '').trim()].join(' ').trim() : words.toLowerCase()}`;
  const { file, start, end } = comment;
  return {
    message: `For a control, ${range ? 'the range comes first' : 'write it in small letters'}: “${text}”.`,
    fixes: [{ title: `Change to “${text}”`, edits: [{ file, start, end, text }] }],
  };
}

/** `float r = 0.5; // [0 1]`. Only a variable that a sound range would make a slider, since others have remarks. */
function brokenRanges(unit: Unit): Warning[] {
  const comments = trailingComments(unit);
  const suspects = unit.symbols.flatMap((symbol) => {
    const { value } = symbol.declarator ?? {};
    const comment =
      value && !symbol.qualifiers.includes('const') && comments.get(unit.tokens[value.last + 1]);
    const message = comment && !readNote(comment).widget && rightSpelling(comment, 0);
    return message && readValue(unit.tokens, value.first)?.next === value.last + 1
      ? { symbol, at: comment, message }
      : [];
  });
  const assigned = suspects.length ? assignedIn(unit) : undefined;
  return suspects.flatMap(({ symbol, ...warning }) => (assigned?.has(symbol) ? [] : warning));
}

/** Comments that look like a control and make none, each with what it lacks. */
export function nearMisses(reading: Reading): Warning[] {
  const suspects = commentedNames(reading.unit).flatMap(({ name, comment, isInteger }) => {
    const { widget, value, description } = readNote(comment);
    // "color of the sky" is plain English too.
    const isProse = description && (widget?.kind === 'color' || widget?.kind === 'toggle');
    const isTooNarrow =
      isInteger && widget?.kind === 'range' && Math.ceil(widget.min) >= Math.floor(widget.max);
    const needs = isTooNarrow ? NEEDS_WHOLE_NUMBERS : widget && NEEDS[widget.kind];
    const message = needs ?? rightSpelling(comment, value?.next ?? 0);
    const warning = message ? { message } : misplaced(comment);
    if (!warning || isProse || reading.host.has(name.text)) return [];
    return { control: `${name.text} ${widget?.kind}`, problem: { at: comment, ...warning } };
  });
  const ofVariables = brokenRanges(reading.unit);
  if (!suspects.length) return ofVariables;
  const working = new Set(controlsInTab(reading).map(({ name, widget }) => `${name} ${widget.kind}`));
  return [
    ...ofVariables,
    ...suspects.flatMap(({ control, problem }) => (working.has(control) ? [] : problem)),
  ];
}
