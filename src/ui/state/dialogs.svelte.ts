import type { Component } from 'svelte';
import { failToLoad } from '../kit/fail-to-load.ts';

type DialogComponent = Component<{ onclose: () => void }>;

const LOADERS = {
  commands: () => import('../commands/Palette.svelte'),
  export: () => import('../export/ExportDialog.svelte'),
  library: () => import('../library/LibraryDialog.svelte'),
  open: () => import('../open/OpenDialog.svelte'),
  presets: () => import('../presets/PresetsDialog.svelte'),
  settings: () => import('../settings/SettingsDialog.svelte'),
  share: () => import('../share/ShareDialog.svelte'),
  versions: () => import('../library/VersionsDialog.svelte'),
} satisfies Record<string, () => Promise<{ default: DialogComponent }>>;

/** One dialog at a time, each loaded when it is first asked for. */
class Dialogs {
  current = $state.raw<DialogComponent>();

  async show(name: keyof typeof LOADERS): Promise<void> {
    try {
      this.current = (await LOADERS[name]()).default;
    } catch {
      failToLoad('That dialog');
    }
  }

  close(): void {
    this.current = undefined;
  }
}

export const dialogs = new Dialogs();
