/** Where a file's bytes go. With no position they follow the last. */
export interface Sink {
  write(data: Uint8Array<ArrayBuffer>, position?: number): void | Promise<void>;
}

/** Collects a file as blobs, which the browser keeps outside the page's memory. */
export class BlobSink implements Sink {
  #parts: Blob[] = [];
  #size = 0;

  write(data: Uint8Array<ArrayBuffer>, position = this.#size): void {
    if (position >= this.#size) this.#parts.push(new Blob([new Uint8Array(position - this.#size), data]));
    else {
      const all = new Blob(this.#parts);
      this.#parts = [all.slice(0, position), new Blob([data]), all.slice(position + data.length)];
    }
    this.#size = Math.max(this.#size, position + data.length);
  }

  toBlob(type: string): Blob {
    return new Blob(this.#parts, { type });
  }
}
