import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { Report } from './types.ts';

/** Joins what the last build found with what running it raised. */
export class Reports {
  readonly #send: (report: Report) => void;
  #standing: Report | undefined;
  #hasFrameRaised = false;

  constructor(send: (report: Report) => void) {
    this.#send = send;
  }

  built(report: Report): void {
    this.#hasFrameRaised = false;
    this.#send((this.#standing = report));
  }

  /** What a frame raises stands until the next frame. */
  afterFrame(raised: Diagnostic[]): void {
    if (this.#standing && (raised.length || this.#hasFrameRaised)) this.#send(this.#with(raised));
    this.#hasFrameRaised = raised.length > 0;
  }

  /** These stand until the next build. */
  add(raised: Diagnostic[]): void {
    this.#send((this.#standing = this.#with(raised)));
  }

  #with(raised: Diagnostic[]): Report {
    const { sketch, diagnostics } = this.#standing!;
    return { sketch, diagnostics: [...diagnostics, ...raised], compileMs: 0 };
  }
}
