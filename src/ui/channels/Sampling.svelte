<script lang="ts">
  import { FILTERS, WRAPS, type Channel } from '../../sketch/sketch.ts';
  import { settingsOf } from '../../sketch/tabs.ts';

  const { channel, onchange }: { channel: Channel; onchange: (channel: Channel) => void } = $props();

  const settings = $derived(settingsOf(channel.input));
</script>

{#snippet choice(label: string, setting: 'filter' | 'wrap', options: readonly string[])}
  {#if settings.includes(setting)}
    <select
      aria-label={label}
      title={label}
      value={channel[setting]}
      onchange={({ currentTarget }) => onchange({ ...channel, [setting]: currentTarget.value })}
    >
      {#each options as option (option)}<option>{option}</option>{/each}
    </select>
  {/if}
{/snippet}

{#if settings.length}
  <div>
    {@render choice('Filter', 'filter', FILTERS)}
    {@render choice('Wrap', 'wrap', WRAPS)}
    {#if settings.includes('flip')}
      <label title="Flip vertically">
        <input
          type="checkbox"
          checked={channel.flip}
          onchange={() => onchange({ ...channel, flip: !channel.flip })}
        />
        Flip
      </label>
    {/if}
  </div>
{/if}

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  div {
    flex-wrap: wrap;
  }

  label {
    margin-left: 2px;
  }
</style>
