<script lang="ts">
  /** `name` is for a label that tells the state, not the subject. */
  let { label, name, checked = $bindable() }: { label: string; name?: string; checked: boolean } = $props();
</script>

<label><input type="checkbox" role="switch" aria-label={name} bind:checked />{label}</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 7px;
    min-height: var(--control-height);
    font-size: 12px;
    white-space: nowrap;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 24px;
    height: 14px;
    border-radius: 7px;
    outline-offset: 1px;
    background: radial-gradient(circle, currentColor 3.5px, transparent 4.5px) left / 12px no-repeat;
    color: var(--muted);
    cursor: inherit;
    appearance: none;
  }

  input:checked {
    border-color: var(--accent);
    background-color: var(--accent-soft);
    background-position: right;
    color: var(--accent);
  }
</style>
