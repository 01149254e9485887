import { writeThumbnail } from '../../library/entries.ts';

/** Long enough for the edit to compile, and for a pause in typing. */
const QUIET_MS = 1500;

/** Stores a picture of the open entry once its edits have come to rest. */
export class Thumbnailer {
  readonly #source: () => Promise<Blob> | undefined;
  #id: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(source: () => Promise<Blob> | undefined) {
    this.#source = source;
  }

  request(id: string): void {
    this.#id = id;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), QUIET_MS);
  }

  /** Takes a requested picture now, while its sketch is still on screen. */
  async flush(): Promise<void> {
    const id = this.#id;
    this.#id = undefined;
    if (id === undefined) return;
    try {
      const picture = await this.#source();
      if (picture) await writeThumbnail(id, picture);
    } catch {
      // The entry keeps its older picture; the save state tells of failing storage.
    }
  }
}
