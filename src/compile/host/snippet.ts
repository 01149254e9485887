// A snippet is code that is only the body of a function. The host writes the function around it.
import { tokenize } from '../../glsl/lexer.ts';
import type { Unit } from '../../glsl/meaning/unit.ts';
import type { Preprocessed } from '../../glsl/preprocessor/preprocess.ts';
import type { Statement } from '../../glsl/syntax/tree.ts';
import type { Token } from '../../glsl/token.ts';

/** The host's own code, which goes before the token at an index. */
export type Insertion = [at: number, code: string];

/** Insertions at one place keep their order. */
export function insertAll(code: Preprocessed, insertions: Insertion[]): Preprocessed {
  const sorted = insertions.toSorted(([a], [b]) => a - b);
  const added = sorted.map(([, text]) => tokenize({ file: '', text }));
  const spliced = <Item>(items: Item[], make: (token: Token) => Item): Item[] =>
    items
      .slice(0, sorted[0]?.[0])
      .concat(
        ...sorted.flatMap(([at], nth) => [added[nth].map(make), items.slice(at, sorted[nth + 1]?.[0])]),
      );
  return {
    ...code,
    tokens: spliced(code.tokens, (token) => token),
    sites: spliced(code.sites, () => undefined),
  };
}

export const insert = (code: Preprocessed, at: number, text: string): Preprocessed =>
  insertAll(code, [[at, text]]);

function belongsOutsideFunctions(node: Statement): boolean {
  if (node.kind !== 'declaration') return node.kind === 'function' || node.kind === 'precision';
  return node.specifier.qualifiers.some((word) => ['uniform', 'varying', 'in', 'out'].includes(word));
}

/** The statements after the last function, where any of them could only stand inside one. */
export function looseStatements({ tree }: Unit): Statement[] {
  const tail = tree.body.slice(tree.body.findLastIndex(belongsOutsideFunctions) + 1);
  return tail.some(({ kind }) => kind !== 'declaration' && kind !== 'empty') ? tail : [];
}

export const closesNothing = ({ tokens, gaps }: Pick<Unit, 'tokens' | 'gaps'>): boolean =>
  gaps.some(({ at, expected }) => expected !== ';' && tokens[at]?.text === '}');

/** After a function's head that has lost its `{`, statements are its body and no snippet. */
export function followsOpenHead({ tree, tokens, gaps }: Unit): boolean {
  const head = tree.body.findLast(belongsOutsideFunctions);
  if (head?.kind !== 'function' || head.body) return false;
  return tokens[head.last].text !== ';' || closesNothing({ tokens, gaps });
}

/** Loose statements become the body of a function that starts like this. */
export function enclose(unit: Unit, opening: string): Preprocessed {
  const start = looseStatements(unit)[0]?.first ?? unit.tokens.length;
  return insert(insert(unit, unit.tokens.length, '}'), start, opening);
}
