<script lang="ts">
  interface Props {
    label: string;
    text: string;
    primary?: boolean;
    oncopy: (isCopied: boolean) => void;
  }

  const { label, text, primary = false, oncopy }: Props = $props();

  let field: HTMLInputElement;

  /** With its start in view. */
  function selectAll(): void {
    field.setSelectionRange(0, text.length, 'backward');
    field.scrollLeft = 0;
  }

  export const focus = (): void => field?.focus();

  /** Where the browser refuses, the text is left selected. */
  export async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      oncopy(true);
    } catch {
      focus();
      oncopy(false);
    }
  }
</script>

<div>
  <input class="truncated" bind:this={field} readonly aria-label={label} value={text} onfocus={selectAll} />
  <button class={{ primary }} onclick={copy}>Copy {label.toLowerCase()}</button>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
    min-width: 0;
    font: 12px var(--mono);
  }
</style>
