<script lang="ts">
  import { stepOf, type Control } from '../../sketch/controls/control.ts';
  import { notices } from '../state/notices.svelte.ts';
  import { controls } from './controls.svelte.ts';

  const { control, component, label }: { control: Control; component: number; label: string } = $props();

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const typed = field.valueAsNumber;
    if (Number.isFinite(typed))
      controls.set(
        control,
        control.values.map((_, at) => (at === component ? typed : undefined)),
      );
    else notices.tell(`${label} takes a number, so it stays as it was.`);
    field.value = String(control.values[component]);
  }

  /** The field's own steps would round a value that lies between two of them. */
  function step(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const by = direction * stepOf(control) * (event.shiftKey ? 10 : 1);
    event.currentTarget.valueAsNumber += by;
    commit(event);
  }
</script>

<input
  type="number"
  step="any"
  aria-label="{label} value"
  value={control.values[component]}
  onchange={commit}
  onkeydown={step}
/>

<style>
  input {
    flex: 0 1 60px;
    width: 60px;
    min-width: 0;
    padding: 0 6px;
    border-color: var(--border);
    background: var(--background);
    font-family: var(--mono);
    text-align: right;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
