<script lang="ts">
  import { structuredPatch } from 'diff';

  const MOST_CHANGED_LINES = 1000;

  const { before, after, label }: { before: string; after: string; label: string } = $props();

  const withEnd = (text: string): string => text && text.replace(/\n?$/, '\n');
  const hunks = $derived(
    structuredPatch('', '', withEnd(before), withEnd(after), '', '', {
      context: 2,
      maxEditLength: MOST_CHANGED_LINES,
    })?.hunks,
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="difference" role="group" aria-label={label} tabindex="0">
  {#each hunks ?? [] as { newStart, lines } (newStart)}
    <p class="muted">Line {newStart}</p>
    {#each lines as line, at (at)}
      <svelte:element this={{ '-': 'del', '+': 'ins' }[line[0]] ?? 'span'}>
        {line.replace(/^./, '$& ')}
      </svelte:element>
    {/each}
  {:else}
    <p class="muted">{hunks ? 'No line differs.' : 'Over a thousand lines differ.'}</p>
  {/each}
</div>

<style>
  .difference {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    max-height: 50dvh;
    padding-bottom: 6px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    font: 12px/1.6 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;

    > :global(*) {
      padding: 0 10px 0 calc(10px + 6ch);
      text-indent: -6ch;
      text-decoration: none;
    }

    p {
      margin-top: 6px;
      font-family: var(--font);
    }

    :global(del) {
      background: color-mix(in srgb, var(--danger) 16%, transparent);
    }

    :global(ins) {
      background: color-mix(in srgb, var(--success) 16%, transparent);
    }
  }
</style>
