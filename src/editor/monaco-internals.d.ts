// The parts of Monaco that ship without types, as far as they are used here.
declare module 'monaco-editor/editor/browser/editorExtensions' {
  export interface Contribution {
    id: string;
    instantiation: number;
  }
  export interface Action {
    id: string;
    label: string;
    alias: string;
    metadata: unknown;
    precondition: unknown;
    runEditorCommand(accessor: unknown, view: unknown, argument: unknown): unknown;
  }
  export const EditorExtensionsRegistry: {
    getEditorContributions(): Contribution[];
    getEditorActions(): Action[];
  };
}

declare module 'monaco-editor/editor/contrib/gotoError/browser/gotoErrorWidget' {
  type Show = (marker: import('monaco-editor/editor').editor.IMarker, ...rest: unknown[]) => void;
  export const MarkerNavigationWidget: { prototype: { showAtMarker: Show; updateMarker: Show } };
}

declare module 'monaco-editor/editor/common/editorAction' {
  export const InternalEditorAction: new (...parts: unknown[]) => unknown;
}

declare module 'monaco-editor/editor/standalone/browser/standaloneServices' {
  export const StandaloneServices: {
    initialize(overrides: object): {
      _services: Map<unknown, unknown>;
      createInstance(feature: unknown): unknown;
    };
  };
}

declare module 'monaco-editor/platform/instantiation/common/extensions' {
  export function getSingletonServiceDescriptors(): [id: unknown, descriptor: unknown][];
}

declare module 'monaco-editor/editor/contrib/semanticTokens/browser/documentSemanticTokens' {
  export const DocumentSemanticTokensFeature: unknown;
}
