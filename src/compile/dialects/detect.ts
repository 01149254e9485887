import { analyse, type Unit } from '../../glsl/meaning/unit.ts';
import { preprocess } from '../../glsl/preprocessor/preprocess.ts';
import { isBuiltInType } from '../../glsl/syntax/types.ts';
import { closesNothing, insertAll, type Insertion } from '../host/snippet.ts';
import { MATCH, type Dialect } from '../host/dialect.ts';
import { canvas } from './canvas/index.ts';
import { BASE_DIALECT, definesOf, DIALECTS } from './index.ts';

/** The code as it was meant, where a slip in a function's name, head or braces hides its entry point. */
function withoutSlips(unit: Unit): Unit {
  const tokens = [...unit.tokens];
  const write = (at: number, text: string): void => void (tokens[at] = { ...tokens[at], text });
  const insertions: Insertion[] = [];
  const isUnbalanced = closesNothing(unit);
  const functions = unit.tree.body.filter((node) => node.kind === 'function');
  for (const { name, at, parameters, body, last } of functions) {
    write(at, DIALECTS.find(({ entry }) => entry.toLowerCase() === name.toLowerCase())?.entry ?? name);
    const [first] = parameters;
    if (first && !first.declarators.length && !isBuiltInType(first.specifier.name))
      insertions.push([first.first, 'vec3']);
    if (body) continue;
    if (tokens[last].text !== ';') insertions.push([last + 1, '{']);
    else if (tokens[last + 1]?.text === '{' || isUnbalanced) write(last, '{');
  }
  // A block that lacks its `{` ends the function early, and the rest would pass for loose statements.
  const end = functions.at(-1)?.body?.last;
  if (end && isUnbalanced) write(end, ';');
  return analyse(insertAll({ ...unit, tokens }, insertions));
}

function bestMatch(unit: Unit, text: string): Dialect | undefined {
  const matches = DIALECTS.map((dialect) => dialect.match(unit, text));
  const best = Math.max(...matches);
  return best > MATCH.none ? DIALECTS[matches.indexOf(best)] : undefined;
}

/** The dialect that fits a shader's text best, if any does. */
export function matchingDialect(text: string): Dialect | undefined {
  const unit = analyse(preprocess([{ file: 'Image', text }], definesOf(canvas)));
  return bestMatch(unit, text) ?? bestMatch(withoutSlips(unit), text);
}

/** The id of the dialect to read a shader's text in. */
export const detectDialect = (text: string): string => (matchingDialect(text) ?? BASE_DIALECT).id;
