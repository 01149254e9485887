import { editor } from 'monaco-editor/editor';
import { EditorExtensionsRegistry, type Contribution } from 'monaco-editor/editor/browser/editorExtensions';
import { InternalEditorAction } from 'monaco-editor/editor/common/editorAction';
import { StandaloneServices } from 'monaco-editor/editor/standalone/browser/standaloneServices';
import { getSingletonServiceDescriptors } from 'monaco-editor/platform/instantiation/common/extensions';
import { defineThemes } from './themes.ts';

interface Insides {
  _contributions: { _pending: Map<string, Contribution> };
  _actions: Map<string, unknown>;
  _contextKeyService: unknown;
}

/** A contribution of this kind starts when it is first asked for. */
const LAZY = 4;

/**
 * Gives a running editor the Monaco features that were imported after it was made. Monaco looks at its registries only
 * once and has no public way to look again; the browser tests of each feature hold this to its version.
 */
export function adoptFeatures(view: editor.ICodeEditor): void {
  const { _contributions, _actions, _contextKeyService } = view as unknown as Insides;
  const { _services } = StandaloneServices.initialize({});
  for (const [id, service] of getSingletonServiceDescriptors())
    if (!_services.get(id)) _services.set(id, service);

  const added = EditorExtensionsRegistry.getEditorContributions().filter(
    ({ id }) => !_contributions._pending.has(id) && !view.getContribution(id),
  );
  for (const contribution of added) _contributions._pending.set(contribution.id, contribution);
  for (const { id, instantiation } of added) if (instantiation !== LAZY) view.getContribution(id);

  const { invokeWithinContext } = view as unknown as {
    invokeWithinContext: (work: (accessor: unknown) => unknown) => unknown;
  };
  for (const action of EditorExtensionsRegistry.getEditorActions()) {
    const { id, label, alias, metadata, precondition } = action;
    if (_actions.has(id)) continue;
    const run = async (argument: unknown): Promise<unknown> =>
      invokeWithinContext.call(view, (accessor) => action.runEditorCommand(accessor, view, argument));
    _actions.set(
      id,
      new InternalEditorAction(
        id,
        label,
        alias,
        metadata,
        precondition ?? undefined,
        run,
        _contextKeyService,
      ),
    );
  }

  // These make Monaco take in the features' keys and colours.
  editor.addKeybindingRules([]);
  defineThemes();
}
