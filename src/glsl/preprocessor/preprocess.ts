import { tokenize } from '../lexer.ts';
import { Lines } from '../lines.ts';
import {
  LimitError,
  MAX_ADDED_TOKENS,
  MAX_WRITTEN_TOKENS,
  type Problem,
  type Source,
  type Span,
  type Token,
} from '../token.ts';
import { Directives } from './directives.ts';
import { Expander, type Macro, type MacroState } from './expander.ts';

export interface Preprocessed {
  /** Each file's tokens as written, comments and directives included. */
  written: Map<string, Token[]>;
  /** What the compiler sees. A token from a macro's body is the very token of its `#define`. */
  tokens: Token[];
  /** By index in `tokens`: the outermost macro call that gave the token. */
  sites: (Token | undefined)[];
  macros: Macro[];
  macroUses: Map<Token, Macro>;
  /** Text that an `#if` turned off. */
  skipped: Span[];
  version: number | undefined;
  problems: Problem[];
  /** Set where the source is past a limit; `tokens` is then empty. */
  refusal?: Problem;
}

const BUILT_IN = { GL_ES: 1, GL_FRAGMENT_PRECISION_HIGH: 1, __VERSION__: 300, __FILE__: 0 };

const TOO_MANY_WRITTEN = 'The code passes 1.5 million tokens here, which is the limit.';
const TOO_MANY_ADDED = 'Macros here add more than 500,000 tokens to the code, which is the limit.';

function builtInMacro(name: string, value: number): Macro {
  const [nameToken, ...body] = tokenize({ file: '', text: `${name} ${value}` });
  return { name: nameToken, body };
}

/** Reads the sources as one program, in order. Never throws. */
export function preprocess(sources: Source[], defines: Record<string, number> = {}): Preprocessed {
  const written = new Map(sources.map((source) => [source.file, tokenize(source)]));
  const lines = new Map<string, Lines>();
  const state: MacroState = {
    macros: new Map(
      Object.entries({ ...BUILT_IN, ...defines }).map(([name, value]) => [name, builtInMacro(name, value)]),
    ),
    uses: new Map(),
    problems: [],
    busy: new Set(),
    spent: new WeakSet(),
    tokenCount: 0,
    lineOf({ file, start }) {
      if (!lines.has(file)) lines.set(file, new Lines(sources.find((source) => source.file === file)!.text));
      return lines.get(file)!.positionAt(start).line + directives.lineShift;
    },
  };
  const directives: Directives = new Directives(state);
  const tokens: Token[] = [];
  const sites: (Token | undefined)[] = [];
  let refusal: Problem | undefined;
  try {
    const most = countWritten(written) + MAX_ADDED_TOKENS;
    const expander = new Expander(state, activeCode([...written.values()], directives, state.problems));
    for (let token; (token = expander.next());) {
      if (tokens.push(token) > most)
        throw new LimitError(TOO_MANY_ADDED, expander.site ?? sites.findLast(Boolean)!);
      sites.push(expander.site);
    }
    directives.finish();
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    refusal = { at: error.at, message: error.message };
    tokens.length = sites.length = 0;
  }
  const { definitions: macros, skipped, version } = directives;
  return {
    written,
    tokens,
    sites,
    macros,
    macroUses: state.uses,
    skipped,
    version,
    problems: state.problems,
    refusal,
  };
}

/** Past the limit it throws, and empties `written` so that nothing else goes through them all. */
function countWritten(written: Map<string, Token[]>): number {
  let count = 0;
  for (const tokens of written.values()) {
    const excess = tokens[MAX_WRITTEN_TOKENS - count];
    count += tokens.length;
    if (!excess) continue;
    for (const file of written.keys()) written.set(file, []);
    throw new LimitError(TOO_MANY_WRITTEN, { ...excess, end: excess.start + 1 });
  }
  return count;
}

/** A reader of the tokens that are neither comments, directives nor turned off. */
function activeCode(files: Token[][], directives: Directives, problems: Problem[]): () => Token | undefined {
  const code: Token[] = [];
  for (const tokens of files) {
    for (const token of tokens) {
      if (token.kind === 'invalid' && token.text.startsWith('/*')) {
        problems.push({
          at: { ...token, end: token.start + 2 },
          message: 'This comment is never closed with “*/”.',
        });
      } else if (token.kind !== 'comment') code.push(token);
    }
  }
  let at = 0;
  return () => {
    while (at < code.length) {
      const start = at++;
      if (code[start].opensLine && code[start].text === '#') {
        while (at < code.length && !code[at].opensLine) at++;
        directives.run(code.slice(start, at));
      } else if (directives.active) return code[start];
    }
  };
}
