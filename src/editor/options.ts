import type { editor } from 'monaco-editor/editor';

/** Whatever costs time on every key is off. */
export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'Shader code',
  automaticLayout: true,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 4,
  // The list of problems floats over the last lines, so the caret stays clear of them.
  padding: { top: 8, bottom: 100 },
  cursorSurroundingLines: 5,
  scrollBeyondLastLine: false,
  scrollbar: { useShadows: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  wrappingIndent: 'indent',
  wordWrapBreakAfterCharacters: ' \t,;',
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  guides: { highlightActiveIndentation: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  defaultColorDecorators: 'never',
  colorDecoratorsActivatedOn: 'click',
  dropIntoEditor: { enabled: false },
  unusualLineTerminators: 'off',
  // The list waits for a pause, since drawing it would hold up the compile that the key has started.
  quickSuggestionsDelay: 250,
  quickSuggestions: { other: 'on', comments: 'off', strings: 'off' },
  acceptSuggestionOnEnter: 'off',
  wordBasedSuggestions: 'off',
  suggest: { showWords: false },
  'semanticHighlighting.enabled': true,
};
