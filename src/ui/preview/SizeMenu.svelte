<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { playback } from '../state/playback.svelte.ts';
  import { settings, SIDE_LIMITS } from '../state/settings.svelte.ts';

  const MENU_HEIGHT = 200;

  const id = $props.id();
  const { width, height, stride } = $derived(playback.status);
  let inset = $state('');

  function placeBeside(button: HTMLElement): void {
    const { top, right, bottom } = button.getBoundingClientRect();
    const gap = `${innerWidth - right}px`;
    const fitsBelow = bottom + MENU_HEIGHT < innerHeight;
    inset = fitsBelow ? `${bottom + 4}px ${gap} auto auto` : `auto ${gap} ${innerHeight - top + 4}px auto`;
  }
</script>

{#snippet side(label: string, key: 'exactWidth' | 'exactHeight')}
  <label>
    {label}
    <input
      type="number"
      required
      {...SIDE_LIMITS}
      value={settings[key]}
      onchange={({ currentTarget: field }) => {
        if (field.reportValidity()) settings[key] = field.valueAsNumber;
      }}
    />
  </label>
{/snippet}

<button
  class="quiet muted"
  title="Size and scale"
  popovertarget={id}
  onclick={({ currentTarget }) => placeBeside(currentTarget)}
>
  <span class="size">{width}×{height}</span>
  <span class={['scale', { reduced: stride > 1 }]}>{Math.round(100 / stride)}%</span>
  <ChevronDown size={12} />
</button>

<div {id} popover role="group" aria-label="Size and scale" style:inset>
  <label>
    Size
    <select bind:value={settings.shape}>
      <option value="wide">16:9</option>
      <option value="fill">Fill the pane</option>
      <option value="exact">Exact</option>
    </select>
  </label>
  {#if settings.shape === 'exact'}
    {@render side('Pixels across', 'exactWidth')}
    {@render side('Pixels down', 'exactHeight')}
  {:else}
    <label>
      Pixel ratio
      <select bind:value={settings.pixelRatio}>
        <option value="screen">As the screen</option>
        <option value={1}>1×</option>
        <option value={2}>2×</option>
      </select>
    </label>
  {/if}
  <label>
    Scale
    <select bind:value={settings.stride}>
      <option value="auto">Automatic</option>
      <option value={1}>Always 100%</option>
      <option value={2}>Always 50%</option>
      <option value={4}>Always 25%</option>
    </select>
  </label>
</div>

<style>
  button {
    gap: 4px;
    margin-left: 4px;
    padding: 0 4px 0 8px;
  }

  .scale {
    width: 34px;
    border-radius: 4px;
  }

  .reduced {
    background: var(--accent-soft);
    color: var(--accent);
  }

  [popover] {
    margin: 0;
    padding: 8px 12px;
    font-size: 13px;
  }

  label {
    display: grid;
    grid-template-columns: 96px 136px;
    align-items: center;
    padding: 4px 0;
  }

  @container (max-width: 420px) {
    .size {
      display: none;
    }
  }
</style>
