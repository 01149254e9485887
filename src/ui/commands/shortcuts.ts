/** `Mod` is Command on Apple's systems and Ctrl elsewhere. */
export type Shortcut = `${'Mod' | 'Alt'}+${string}`;

const APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const [mod, other] = APPLE ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  if (other || event.shiftKey || mod === event.altKey) return undefined;
  // Option and non-Latin layouts give other letters; there the key's place decides.
  const key = event.key.charCodeAt(0) < 128 ? event.key : event.code.replace('Key', '');
  return `${mod ? 'Mod' : 'Alt'}+${key.length === 1 ? key.toUpperCase() : key}`;
}

export const spell = (shortcut: Shortcut): string =>
  APPLE ? shortcut.replace('Mod+', '⌘').replace('Alt+', '⌥') : shortcut.replace('Mod', 'Ctrl');
