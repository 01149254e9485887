import type { Component } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../state/settings.svelte.ts';

/** The panels under the picture, in the order of their tabs. Each is loaded when it is first shown. */
export const PANELS = {
  Controls: () => import('../controls/ControlsPanel.svelte'),
  Channels: () => import('../channels/ChannelsPanel.svelte'),
  Inspect: () => import('../inspect/InspectPanel.svelte'),
  About: () => import('../preview/About.svelte'),
} satisfies Record<string, () => Promise<{ default: Component }>>;

export type PanelName = keyof typeof PANELS;

export const PANEL_NAMES = Object.keys(PANELS) as PanelName[];

const phone = new MediaQuery('max-width: 720px');

class Panels {
  chosen = $state<PanelName>(PANEL_NAMES[0]);
  #unfolded = $state(false);

  /** Where the picture needs the room, only the tabs show until one is chosen. */
  get folds(): boolean {
    return phone.current || settings.shape === 'fill';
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
