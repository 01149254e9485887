// Errors about the types of values. The driver points at one token of an expression, so each looks outward.
import { writtenSpan } from '../../glsl/meaning/written.ts';
import type { Type } from '../../glsl/syntax/symbols.ts';
import { fits, shapeOf, sizeOf } from '../../glsl/syntax/types.ts';
import type { Binary, Expression } from '../../glsl/syntax/tree.ts';
import { floatFix, modFix } from '../fixes/floats.ts';
import { around, textOf, type Site } from '../fixes/site.ts';
import { matchSizes, resize } from '../fixes/sizes.ts';
import { retype } from '../fixes/retype.ts';
import { respellField } from '../fixes/spelling.ts';
import { mistakesInReading } from '../fixes/trial.ts';
import { resultOf } from '../fixes/wanted-types.ts';
import { aType, capitalised, type Finding } from './finding.ts';

const SWIZZLES = ['xyzw', 'rgba', 'stpq'];
const NO_CONVERSION = ' GLSL never turns an integer into a float by itself.';

const differ = (a: Expression, b: Expression): boolean => !!a.type && !fits(b.type, a.type);

function hint(a: Type, b: Type): string {
  const scalars = [shapeOf(a)?.scalar, shapeOf(b)?.scalar];
  return scalars.includes('int') && scalars.includes('float') ? NO_CONVERSION : '';
}

function operatorAt(site: Site): Binary | undefined {
  const all = around(site, 'binary', 'assignment');
  const isOdd = ({ left, right }: Binary): boolean => {
    const [a, b] = [shapeOf(left.type), shapeOf(right.type)];
    return !!a && !!b && (a.scalar !== b.scalar || (a.rows !== b.rows && a.rows > 1 && b.rows > 1));
  };
  return all.find(({ left }) => left.last + 1 === site.at) ?? all.find(isOdd) ?? all[0];
}

/** In `a < x < b`, the second `<` gets the first one's true or false. */
function chainedComparison({ unit, reading }: Site, { left, operator }: Binary): Finding | undefined {
  if (left.kind !== 'binary' || ![operator, left.operator].every((each) => /^(?:[<>]=?|[=!]=)$/.test(each)))
    return;
  const middle = writtenSpan(unit, left.right);
  const text = middle && ` && ${textOf(reading, middle)}`;
  return {
    at: left.last + 1,
    message: 'Comparisons cannot be chained. Join two with “&&”, as in “a < x && x < b”.',
    fixes: text ? [{ title: 'Join them with “&&”', edits: [{ ...middle, start: middle.end, text }] }] : [],
  };
}

export function wrongOperands(site: Site): Finding | undefined {
  const node = operatorAt(site);
  const chained = node && chainedComparison(site, node);
  if (chained) return chained;
  const [a, b] = [node?.left.type, node?.right.type];
  if (!node || !a || !b) return;
  const { operator } = node;
  const at = node.left.last + 1;
  const hasFloat = [a, b].some((type) => shapeOf(type)?.scalar === 'float');
  if (hasFloat && operator[0] === '%')
    return { at, message: '“%” is for integers. For floats, use “mod(a, b)”.', fixes: [modFix(site, node)] };
  if (hasFloat && operator === '^') return { at, message: '“^” is not a power in GLSL. Use “pow(a, b)”.' };
  const ordersVectors = /^[<>]=?$/.test(operator) && shapeOf(a)?.rows !== 1;
  const resized =
    node.kind === 'assignment' ? resize(site, node.right, a) : matchSizes(site, node.left, node.right);
  const advice = ordersVectors ? ' Compare components, or use “lessThan” or “greaterThan”.' : hint(a, b);
  return {
    at,
    message: `“${operator}” cannot combine ${aType(a)} with ${aType(b)}.${advice}`,
    fixes: [floatFix(site), ordersVectors ? undefined : resized],
  };
}

export function wrongAssignment(site: Site): Finding | undefined {
  const assignments = around(site, 'assignment');
  const node =
    assignments.find(({ left }) => left.last + 1 === site.at) ??
    assignments.find(({ left, right }) => differ(left, right));
  if (node && node.operator !== '=') return wrongOperands({ ...site, at: node.left.last + 1 });
  const declarator = around(site, 'declaration')[0]?.declarators.find(({ last }) => last >= site.at);
  const value = node?.right ?? declarator?.value;
  const wanted = node ? node.left.type : declarator && site.unit.symbolAt.get(declarator.first)?.type;
  if (!value?.type || !wanted || fits(value.type, wanted)) return;
  const name = node ? node.left.kind === 'name' && node.left.name : declarator?.name;
  const [floats, [declaration]] = [floatFix(site), node ? [] : around(site, 'declaration')];
  // Where the variable's uses do not suit its type either, it is the type that is wrong.
  const uses = (declaration && site.unit.symbolAt.get(declarator!.first)?.references.slice(1)) ?? [];
  const isMisused = mistakesInReading(site.reading).some(({ first, last }) =>
    uses.some((at) => first <= at && at <= last),
  );
  return {
    at: value.first - 1,
    message: `${name ? `“${name}”` : 'The left side'} is ${aType(wanted)}, but the value is ${aType(value.type)}.${hint(wanted, value.type)}`,
    fixes: floats
      ? [floats]
      : [
          isMisused ? undefined : resize(site, value, wanted),
          declaration && retype(site, declaration, value.type),
        ],
  };
}

export function wrongBranches(site: Site): Finding | undefined {
  const node = around(site, 'ternary').find(({ then, otherwise }) => differ(then, otherwise));
  if (!node) return;
  return {
    at: node.condition.last + 1,
    message: `Both choices of “?:” need one type, but these are ${aType(node.then.type!)} and ${aType(node.otherwise.type!)}.`,
    fixes: [floatFix(site)],
  };
}

export function wrongComponents(site: Site): Finding | undefined {
  const [call] = around(site, 'call');
  if (!call?.type) return;
  const { type, first: at, args } = call;
  const fields = type.length === undefined && type.struct?.fields;
  if (fields || type.length !== undefined) {
    const wanted = fields
      ? `“${fields.map((field) => `${field.type.name} ${field.name}`).join(', ')}”`
      : `values of type ${type.name}, as many as its size`;
    return { at, message: `${capitalised(aType(type))} is made of ${wanted}.`, fixes: [floatFix(site)] };
  }
  const [wanted, given] = [sizeOf(type), args.reduce((sum, arg) => sum + sizeOf(arg.type), 0)];
  if (given >= 0 && given !== wanted)
    return {
      at,
      message: `${capitalised(aType(type))} is made of ${wanted} number${wanted > 1 ? 's' : ''}, but gets ${given} here.`,
    };
}

function lacks(type: Type, name: string): string | undefined {
  const shape = shapeOf(type);
  const fields = type.length === undefined && type.struct?.fields?.map((field) => field.name);
  if (fields)
    return fields.includes(name) ? undefined : `has no field “${name}”. It has “${fields.join('”, “')}”.`;
  if (!shape || shape.rows === 1 || shape.columns > 1) return `has no components such as “.${name}”.`;
  const within = (letters: string): boolean => [...name].every((letter) => letters.includes(letter));
  const letters = SWIZZLES.find(within);
  if (!letters && within(SWIZZLES.join('')))
    return `takes its letters from one of “xyzw”, “rgba” and “stpq”, but “.${name}” mixes them.`;
  const own = (letters ?? SWIZZLES[0]).slice(0, shape.rows);
  if (!within(own)) return `has no “.${name}”. Its components are “${[...own].join('”, “')}”.`;
  return name.length > 4 ? 'gives at most four components at once.' : undefined;
}

export function wrongField(site: Site): Finding | undefined {
  for (const member of around(site, 'member')) {
    const { type } = member.object;
    const fault = type && lacks(type, member.name);
    if (fault)
      return {
        at: member.last,
        message: `${capitalised(aType(type))} ${fault}`,
        fixes: [respellField(site, member)],
      };
  }
}

export function wrongReturn(site: Site): Finding | undefined {
  const [node] = around(site, 'return');
  const [owner] = around(site, 'function');
  const wanted = resultOf(site);
  if (!node || !wanted) return;
  const given = node.value?.type;
  const promised = wanted.name === 'void' ? 'is void and returns nothing' : `returns ${aType(wanted)}`;
  const found = given
    ? `is ${aType(given)}.${hint(wanted, given)}`
    : node.value
      ? 'is something else.'
      : 'has no value.';
  return {
    at: node.first,
    message: `“${owner.name}” ${promised}, but this ${found}`,
    fixes: [floatFix(site)],
  };
}

export function wrongCondition(site: Site): Finding | undefined {
  const condition = around(site, 'if', 'loop', 'ternary')
    .map((node) => node.condition)
    .find((node): node is Expression => !!node && 'type' in node && node.type?.name !== 'bool');
  if (!condition?.type) return;
  const message = `A condition must be true or false, but this is ${aType(condition.type)}.`;
  if (condition.kind !== 'assignment' || condition.operator !== '=') return { at: condition.first, message };
  const at = condition.left.last + 1;
  const fix = { title: 'Compare with “==”', edits: [{ ...site.unit.tokens[at], text: '==' }] };
  return { at, message: `${message} One “=” assigns; “==” compares.`, fixes: [fix] };
}
