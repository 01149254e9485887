import { withLocalStorage } from './local-storage.ts';

const REMEMBERED = 20;

/** Notes work that may hang the browser. The note outlives a browser that does. */
export class Attempts {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  /** Returns false where the last attempt with this mark was never finished. */
  begin(mark: string): boolean {
    const marks = this.#unfinished();
    const isNew = !marks.includes(mark);
    if (isNew) this.#remember([...marks, mark]);
    return isNew;
  }

  isUnfinished(mark: string): boolean {
    return this.#unfinished().includes(mark);
  }

  finish(mark: string): void {
    this.#remember(this.#unfinished().filter((other) => other !== mark));
  }

  #unfinished(): string[] {
    return withLocalStorage((storage) => storage.getItem(this.#key)?.split(' ')) ?? [];
  }

  #remember(marks: string[]): void {
    withLocalStorage((storage) => storage.setItem(this.#key, marks.slice(-REMEMBERED).join(' ')));
  }
}
