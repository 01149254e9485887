import { phone } from './phone.svelte.ts';
import { settings } from './settings.svelte.ts';

/** The panels under the picture, in the order of their tabs. */
export const PANEL_NAMES = ['Controls', 'Channels', 'Inspect', 'About'] as const;

export type PanelName = (typeof PANEL_NAMES)[number];

class Panels {
  chosen = $state<PanelName>(PANEL_NAMES[0]);
  #unfolded = $state(false);

  /** Where the picture needs the room, only the tabs show until one is chosen. */
  get folds(): boolean {
    return phone.isCompact || settings.shape === 'fill';
  }

  /** The panel on screen. Derived, so that turning a phone does not load the same panel anew. */
  readonly shown: PanelName | undefined = $derived(this.folds && !this.#unfolded ? undefined : this.chosen);

  show(name: PanelName): void {
    this.chosen = name;
    this.#unfolded = this.folds;
  }

  fold(): void {
    this.#unfolded = false;
  }
}

export const panels = new Panels();
