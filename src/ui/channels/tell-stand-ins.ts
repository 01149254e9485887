import type { MediaState } from '../../player/media/types.ts';
import { panels } from '../panels/panels.svelte.ts';
import { notices } from '../state/notices.svelte.ts';
import { playback } from '../state/playback.svelte.ts';

function messageOf(key: string, { kind, message }: MediaState): string | undefined {
  return kind === 'off' ? `This sketch reads the ${key}. A stand-in plays until you turn it on.` : message;
}

/** Someone who never opens the Channels panel should still learn why the picture is not the author's. */
export function tellStandIns(): void {
  let told: (string | undefined)[] = [];
  playback.engine.media.on('states', (states) => {
    const messages = Object.entries(states).map(([key, state]) => messageOf(key, state));
    for (const message of messages) {
      if (!message || told.includes(message) || panels.shown === 'Channels') continue;
      notices.tell(message, { label: 'Show channels', run: () => panels.show('Channels') });
    }
    told = messages;
  });
}
