// What can be done with the open sketch's tabs just now, for their menus and the palette.
import { withVertexTab } from '../../sketch/mesh/vertex-tab.ts';
import { TAB_NAMES, type TabName } from '../../sketch/sketch.ts';
import { withStarter } from '../../sketch/starters.ts';
import type { Command } from '../commands/registry.ts';
import { panels } from '../panels/panels.svelte.ts';
import { editing } from '../state/editing.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { bringBack, changeSketch, moveTab, removeTab, wasRemoved } from './tab-edits.ts';

type Addable = Exclude<TabName, 'Image'>;

export interface TabCommand extends Command {
  hint?: string;
}

const HINTS: Partial<Record<TabName, string>> = {
  Common: 'Code for every tab',
  'Cube A': 'Draws a cubemap',
  Sound: 'Computes audio',
  Vertex: 'Draws a mesh',
};

const present = (): TabName[] => workspace.sketch?.tabs.map(({ name }) => name) ?? [];

const addTab = (name: Addable): void =>
  changeSketch((sketch) => (name === 'Vertex' ? withVertexTab(sketch) : withStarter(sketch, name)));

function goTo(name: TabName): void {
  editing.chosenTab = name;
  editing.editor?.focus();
}

export function addingCommands(): TabCommand[] {
  const absent = TAB_NAMES.filter((name): name is Addable => !present().includes(name));
  return [
    ...absent.map((name) => ({
      label: `Add ${name}`,
      hint: HINTS[name] ?? 'Keeps its last frame',
      run: () => {
        addTab(name);
        goTo(name);
      },
    })),
    ...absent.filter(wasRemoved).map((name) => ({ label: `Bring back ${name}`, run: () => bringBack(name) })),
  ];
}

export function commandsFor(name: TabName): TabCommand[] {
  const index = present().indexOf(name);
  return [
    index > 0 && { label: `Move ${name} left`, hint: 'Shift+←', run: () => moveTab(name, index - 1) },
    index < present().length - 1 && {
      label: `Move ${name} right`,
      hint: 'Shift+→',
      run: () => moveTab(name, index + 1),
    },
    name !== 'Image' && { label: `Remove ${name}`, hint: 'Delete', run: () => removeTab(name) },
  ].filter((command) => command !== false);
}

export function tabCommands(): Command[] {
  const shown = editing.tab?.name;
  if (!shown) return [];
  const others = present().filter((name) => name !== shown);
  const commands = [
    ...others.map((name) => ({ label: `Go to ${name}`, run: () => goTo(name) })),
    ...addingCommands(),
    ...commandsFor(shown),
  ];
  return [
    ...commands.map(({ label, run }) => ({ label: `Tabs: ${label}`, run })),
    { label: 'Show the channels', run: () => panels.show('Channels') },
  ];
}
