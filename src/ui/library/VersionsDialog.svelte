<script lang="ts">
  import { onDestroy } from 'svelte';
  import { describeFailure } from '../../library/database.ts';
  import { readEntry } from '../../library/entries.ts';
  import { fingerprint } from '../../library/openings.ts';
  import { copyOf } from '../../library/records.ts';
  import { listVersions, readVersion } from '../../library/read-versions.ts';
  import type { Version } from '../../library/versions.ts';
  import type { Sketch } from '../../sketch/sketch.ts';
  import { COMMANDS } from '../commands/registry.ts';
  import { spell } from '../kit/shortcuts.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { unsaved } from '../../workspace/unsaved.ts';
  import { workspace } from '../../workspace/workspace.ts';
  import { restoreVersion, revertTo } from '../../workspace/restore-version.ts';
  import { changesBetween, hasChanges, summaryOf } from './changes.ts';
  import Comparison from './Comparison.svelte';
  import VersionRow from './VersionRow.svelte';
  import { dateAndTime, howLongAgo } from './wording.ts';

  interface Props {
    /** The open sketch, unless another is given. */
    entry?: { id?: string; title: string };
    onclose: () => void;
    /** A version has been put on screen. */
    onopen?: () => void;
  }

  const {
    entry = { id: workspace.entry, title: workspace.sketch?.title ?? '' },
    onclose,
    onopen = onclose,
  }: Props = $props();

  interface Row {
    key: string;
    name: string;
    note: string;
    read: () => Promise<Sketch>;
  }

  const isOpen = $derived(entry.id === workspace.entry);
  let present = $state.raw<Sketch>();
  let rows = $state.raw<Row[]>();
  const summaries = $state<Record<string, string>>({});
  let chosen = $state.raw<Row>();
  let sketch = $state.raw<Sketch>();
  let failure = $state<string>();
  let isClosed = false;
  onDestroy(() => (isClosed = true));

  const rowOf = (version: Version): Row => ({
    key: `${version.id} ${version.time} ${version.kind}`,
    name: dateAndTime(version.time),
    note: `${version.kind === 'saved' ? 'Kept by you' : 'Automatic'}, ${howLongAgo(version.time)}`,
    read: () => readVersion(version),
  });

  /** Also for a sketch that is in no library yet. */
  function rowsAsOpened(): Row[] {
    const { original, sketch, isEdited } = workspace;
    if (!isOpen || !original || !(isEdited || hasChanges(changesBetween(original, sketch!)))) return [];
    const note = 'Before your edits';
    return [{ key: fingerprint(original), name: 'As it was opened', note, read: async () => original }];
  }

  async function isAsOpened(version: Version | undefined): Promise<boolean> {
    const sketch = version?.kind === 'automatic' && (await readVersion(version).catch(() => undefined));
    return !!sketch && !hasChanges(changesBetween(workspace.original!, sketch));
  }

  async function load(): Promise<void> {
    await unsaved.flush();
    const versions = entry.id === undefined ? [] : await listVersions(entry.id);
    const asOpened = rowsAsOpened();
    // The first edit of a link stored it as the oldest version.
    if (asOpened.length && (await isAsOpened(versions.at(-1)))) versions.pop();
    const stored = versions.map(rowOf);
    present = isOpen ? workspace.sketch : (await readEntry(entry.id!).catch(() => undefined))?.sketch;
    rows = [...asOpened, ...stored];
    if (rows.length) await choose(stored[0] ?? rows[0]);
    for (const { key, read } of rows) {
      if (isClosed || !present) return;
      const version = await read().catch(() => undefined);
      summaries[key] = version ? summaryOf(changesBetween(version, present)) : 'Cannot be read';
    }
  }

  async function choose(row: Row): Promise<void> {
    chosen = row;
    const result = await row.read().catch(describeFailure);
    if (chosen !== row) return;
    sketch = typeof result === 'string' ? undefined : result;
    failure = typeof result === 'string' ? result : undefined;
  }

  async function restore(): Promise<void> {
    if (entry.id === undefined) revertTo(sketch!);
    else if (!(await restoreVersion(entry.id, sketch!))) return;
    onopen();
  }

  function openCopy(): void {
    workspace.show({ sketch: copyOf(sketch!) });
    onopen();
  }

  load().catch((error: unknown) => (failure = describeFailure(error)));
</script>

<Dialog title="Versions of “{entry.title}”" wide={rows?.length !== 0} {onclose}>
  {#if rows?.length === 0}
    <p class="muted">
      No earlier versions yet. One is kept before you delete or replace much code, every five minutes while
      you edit, and whenever you press <kbd>
        {spell(COMMANDS.save.shortcut)}
      </kbd>.
    </p>
  {:else}
    <div class="versions">
      <ul>
        {#each rows ?? [] as row (row)}
          <li>
            <VersionRow
              {...row}
              summary={summaries[row.key]}
              isChosen={row === chosen}
              onclick={() => choose(row)}
            />
          </li>
        {/each}
      </ul>
      {#if failure}
        <p role="alert">{failure}</p>
      {:else if sketch}
        <Comparison version={sketch} {present} {isOpen} />
      {/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if rows?.length !== 0}
      <span class="note muted">
        {entry.id === undefined
          ? 'The title stays, and undo brings the present code back.'
          : 'The title stays, and the present code becomes a version.'}
      </span>
      <button disabled={!sketch} onclick={openCopy}>Open a copy</button>
      <button class="primary" disabled={!sketch} onclick={restore}>Restore</button>
    {:else if isOpen}
      <button class="primary" onclick={() => workspace.save().then(onclose)}>{COMMANDS.save.label}</button>
    {:else}
      <button onclick={onclose}>Back</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .versions {
    display: grid;
    grid-template: minmax(0, 1fr) / 280px minmax(0, 1fr);
    gap: 12px;
    height: min(600px, 100dvh - 190px);

    @media (width < 640px) {
      height: min(600px, 100dvh - 220px);
      grid-template: fit-content(24%) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  ul {
    overflow: auto;
  }

  .note {
    flex: 1 1 280px;
  }
</style>
