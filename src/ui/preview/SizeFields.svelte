<script lang="ts">
  import { settings, SIDE_LIMITS } from '../state/settings.svelte.ts';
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

<style>
  label {
    display: grid;
    grid-template-columns: 96px 136px;
    align-items: center;
    padding: 4px 0;
  }
</style>
