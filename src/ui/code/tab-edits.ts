// Changes to the open sketch's tabs, and the way back from a removal.
import { findTab, type Sketch, type TabName } from '../../sketch/sketch.ts';
import { withoutTab, withTab } from '../../sketch/tabs.ts';
import { editing } from '../state/editing.svelte.ts';
import { notices } from '../state/notices.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';

/** For each tab removed from the open sketch, the sketch as it was just before. */
const removals = new Map<TabName, Sketch>();
workspace.onOpen(() => removals.clear());

/** The preview takes such a change at once, also while edits to the code wait for Compile. */
export function changeSketch(change: (sketch: Sketch) => Sketch): void {
  const { sketch } = workspace;
  if (!sketch) return;
  const changed = change(sketch);
  if (playback.sketch) playback.update(editing.uncompiled ? change(playback.sketch) : changed);
  workspace.edit(changed);
}

export function moveTab(name: TabName, index: number): void {
  changeSketch((sketch) => {
    const tab = findTab(sketch, name);
    return tab ? withTab(sketch, tab, index) : sketch;
  });
}

export function removeTab(name: TabName): void {
  const { sketch } = workspace;
  if (!sketch || name === 'Image') return;
  const index = sketch.tabs.findIndex((tab) => tab.name === name);
  if (editing.tab?.name === name) editing.chosenTab = (sketch.tabs[index + 1] ?? sketch.tabs[index - 1]).name;
  removals.set(name, sketch);
  changeSketch((sketch) => withoutTab(sketch, name));
  notices.tell(`Removed ${name}.`, { label: 'Undo', run: () => bringBack(name) });
}

export const wasRemoved = (name: TabName): boolean => removals.has(name);

export function bringBack(name: TabName): void {
  const before = removals.get(name);
  if (!before) return notices.fail(`${name} was removed from a sketch that is no longer open.`);
  if (findTab(workspace.sketch!, name))
    return notices.fail(`There is a ${name} again, which undoing would replace.`);
  const index = before.tabs.findIndex((tab) => tab.name === name);
  const mesh = name === 'Vertex' && before.mesh && { mesh: before.mesh };
  changeSketch((sketch) => ({ ...withTab(sketch, before.tabs[index], index), ...mesh }));
  editing.chosenTab = name;
}
