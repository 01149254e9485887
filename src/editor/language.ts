import { languages } from 'monaco-editor/editor';
import { KEYWORDS } from '../glsl/keywords.ts';
import { BUILT_IN_TYPES } from '../glsl/meaning/types.ts';
import { INPUTS } from './words.ts';

export const LANGUAGE = 'glsl';

const BRACKETS: languages.CharacterPair[] = [
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
];

const NAME_CASES = {
  '@keywords': 'keyword',
  '@types': 'type',
  '@inputs': 'input',
  'true|false': 'number',
};

languages.register({ id: LANGUAGE });

languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  brackets: BRACKETS,
  autoClosingPairs: BRACKETS.map(([open, close]) => ({ open, close, notIn: ['comment'] })),
});

// Colour only: nothing else depends on these patterns.
languages.setMonarchTokensProvider(LANGUAGE, {
  keywords: KEYWORDS,
  types: [...BUILT_IN_TYPES],
  inputs: INPUTS,
  tokenizer: {
    root: [
      [/^\s*#\s*\w*/, 'directive'],
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/[a-zA-Z_]\w*(?=\s*\()/, { cases: { ...NAME_CASES, '@default': 'function' } }],
      [/[a-zA-Z_]\w*/, { cases: { ...NAME_CASES, '@default': 'identifier' } }],
      [/0[xX][\da-fA-F]+[uU]?|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[uUfF]?/, 'number'],
      [/[-+*/%<>=!&|^~?:;,.(){}[\]]/, 'delimiter'],
    ],
    comment: [
      [/[^*]+/, 'comment'],
      [/\*\//, 'comment', '@pop'],
      [/\*/, 'comment'],
    ],
  },
});
