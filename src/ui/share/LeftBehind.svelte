<script lang="ts">
  import { filesOf } from '../../formats/json/file.ts';
  import type { Sketch } from '../../sketch/sketch.ts';
  import { isOwn, unsavedLessons } from '../../workspace/courses.ts';
  import { workspace } from '../../workspace/workspace.ts';

  const { sketch }: { sketch: Sketch } = $props();

  const names = $derived(filesOf(sketch).map(({ name }) => `“${name}”`));
  const list = new Intl.ListFormat('en');

  async function unsavedTitles(): Promise<string[]> {
    const id = workspace.entry;
    if (id === undefined || !sketch.lessons?.length || !isOwn(id)) return [];
    return (await unsavedLessons({ id, sketch }).catch(() => [])).map(({ title }) => `“${title}”`);
  }
</script>

{#if names.length}
  <p role="note">
    <strong>{list.format(names)} {names.length > 1 ? 'stay' : 'stays'} behind.</strong>
    A link cannot hold files, so whoever opens it sees a stand-in and the file's name. “Download as a file” includes
    your files.
  </p>
{/if}
{#await unsavedTitles() then titles}
  {#if titles.length}
    <p role="note">
      <strong>Your last edit of {list.format(titles)} is not in the course.</strong>
      To include it, open the lesson and save its code as the start or as the solution.
    </p>
  {/if}
{/await}

<style>
  p {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
</style>
