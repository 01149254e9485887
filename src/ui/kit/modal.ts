import { notices } from '../state/notices.svelte.ts';

/** Shows a dialog for as long as it is mounted; a press outside closes it. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  dialog.addEventListener('mousedown', ({ target }) => {
    if (target === dialog) dialog.close();
  });
  const stopHosting = notices.showIn(dialog);
  return () => {
    stopHosting();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
}
