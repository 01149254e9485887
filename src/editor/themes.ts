import { editor } from 'monaco-editor/editor';

type Pair = [light: string, dark: string];

const TOKENS: Record<string, Pair> = {
  '': ['#25231f', '#e4e3df'],
  comment: ['#726d63', '#858995'],
  delimiter: ['#68635a', '#a3a6b0'],
  directive: ['#a3306e', '#ee9bc3'],
  function: ['#1f5bb5', '#8fb8f6'],
  input: ['#a3306e', '#ee9bc3'],
  keyword: ['#7440b8', '#c3a6f5'],
  number: ['#9c450b', '#f2b872'],
  type: ['#0d7268', '#7fd1c0'],
};

/** The same colours as ui/theme.css. */
const CHROME: Record<string, Pair> = {
  focusBorder: ['#9c450b', '#f2b872'],
  'editor.background': ['#fdfcfa', '#16171b'],
  'editor.foreground': TOKENS[''],
  'editor.lineHighlightBackground': ['#2a201008', '#ffffff07'],
  'editor.selectionBackground': ['#f2b87266', '#5b7bb555'],
  'editor.inactiveSelectionBackground': ['#f2b87233', '#5b7bb52a'],
  'editorBracketMatch.background': ['#9c450b16', '#f2b8721f'],
  'editorBracketMatch.border': ['#9c450b55', '#f2b87255'],
  'editorCursor.foreground': ['#9c450b', '#f2b872'],
  'editorError.foreground': ['#bb2430', '#ff8a8a'],
  'editorWarning.foreground': ['#855c00', '#e8c766'],
  'editorIndentGuide.background1': ['#ebe8e1', '#24262c'],
  'editorLineNumber.foreground': ['#948e83', '#626672'],
  'editorLineNumber.activeForeground': ['#25231f', '#c5c6cb'],
  'editorWidget.background': ['#ffffff', '#1e2025'],
  'editorWidget.border': ['#c6c0b5', '#40434d'],
  'input.background': ['#f4f2ee', '#101114'],
  'menu.background': ['#ffffff', '#1e2025'],
};

function define(name: string, base: editor.BuiltinTheme, side: 0 | 1): void {
  editor.defineTheme(name, {
    base,
    inherit: false,
    rules: Object.entries(TOKENS).map(([token, pair]) => ({ token, foreground: pair[side] })),
    colors: Object.fromEntries(Object.entries(CHROME).map(([key, pair]) => [key, pair[side]])),
  });
}

export function defineThemes(): void {
  define('marchpane-light', 'vs', 0);
  define('marchpane-dark', 'vs-dark', 1);
}

export function followSystemTheme(): void {
  defineThemes();
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => editor.setTheme(dark.matches ? 'marchpane-dark' : 'marchpane-light');
  dark.addEventListener('change', apply);
  apply();
}
