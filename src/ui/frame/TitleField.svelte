<script lang="ts">
  import { isComposing } from '../kit/shortcuts.ts';
  import { workspace } from '../../workspace/workspace.ts';

  let field: HTMLInputElement;
  let titleAtFocus = '';

  function rename(title: string): void {
    if (title !== workspace.sketch?.title)
      workspace.apply({ kind: 'caption', change: (sketch) => ({ ...sketch, title }) });
  }

  function onfocus(): void {
    titleAtFocus = field.value;
    if (titleAtFocus.startsWith('Untitled')) field.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    if (isComposing(event)) return;
    if (key === 'Escape') rename(titleAtFocus);
    if (key === 'Escape' || key === 'Enter') field.blur();
  }
</script>

<input
  bind:this={field}
  bind:value={() => workspace.sketch?.title ?? '', rename}
  aria-label="Title"
  maxlength="200"
  autocomplete="off"
  spellcheck="false"
  {onfocus}
  onblur={() => rename(workspace.sketch?.title.trim() || titleAtFocus)}
  {onkeydown}
/>

<style>
  input {
    field-sizing: content;
    min-width: 60px;
    max-width: 360px;
    padding: 0 8px;
    border-color: transparent;
    background: none;
    font-weight: 500;
    text-overflow: ellipsis;
  }

  input:is(:hover, :focus) {
    background: var(--hover);
  }
</style>
