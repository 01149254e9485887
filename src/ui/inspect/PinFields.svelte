<script lang="ts">
  import PinOff from '@lucide/svelte/icons/pin-off';
  import { inspector } from './inspector.svelte.ts';

  function enter(axis: number, value: number): void {
    if (Number.isNaN(value)) return;
    const [x, y] = inspector.at ?? [inspector.width / 2, inspector.height / 2];
    inspector.pinAt(axis ? [x, value] : [value, y]);
  }
</script>

<span>
  {#each ['x', 'y'] as name, axis (name)}
    <label>
      {name}
      <input
        type="number"
        aria-label="Pixel {name}"
        min="0"
        max={(axis ? inspector.height : inspector.width) - 1}
        value={inspector.at?.[axis]}
        oninput={({ currentTarget }) => enter(axis, currentTarget.valueAsNumber)}
      />
    </label>
  {/each}
  {#if !inspector.needsPin}
    <button
      class="icon"
      aria-label="Unpin"
      title="Unpin (Escape)"
      aria-disabled={!inspector.pin}
      onclick={() => inspector.pinAt(undefined)}
    >
      <PinOff size={14} />
    </button>
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    margin-left: auto;
  }
</style>
