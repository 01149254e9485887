<script lang="ts">
  import { settings } from '../state/settings.svelte.ts';
  import { isLoopback, pageAddress } from './public-address.ts';

  const id = $props.id();
  const page = $derived(pageAddress(settings.publicAddress));
  const isInvalid = $derived(!page && settings.publicAddress.trim() !== '');
</script>

<section>
  {#if !page || isLoopback(new URL(page).hostname)}
    <p>
      This address works only on this computer. Others can paste the link into Open in their own Marchpane.
    </p>
  {/if}
  <label for="{id}-field">Public address</label>
  <input
    id="{id}-field"
    type="url"
    placeholder="https://example.com/marchpane/"
    spellcheck="false"
    aria-invalid={isInvalid}
    aria-describedby="{id}-hint"
    bind:value={settings.publicAddress}
  />
  <p id="{id}-hint" class={isInvalid ? 'error' : 'muted'}>
    {isInvalid
      ? 'This is not a web address, so the link still points to this computer.'
      : 'If you host Marchpane somewhere, links can point there instead.'}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    margin-top: 6px;
    padding-top: 14px;
    border-top: 1px solid var(--border);
  }

  label {
    font-weight: 600;
  }

  p + label {
    margin-top: 6px;
  }
</style>
