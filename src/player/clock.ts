/** Seconds that pass only while playing. */
export class Clock {
  #seconds = 0;
  #runningSince: number | undefined;

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  get seconds(): number {
    return (
      this.#seconds + (this.#runningSince === undefined ? 0 : (performance.now() - this.#runningSince) / 1000)
    );
  }

  set(seconds: number, running = this.running): void {
    this.#seconds = seconds;
    this.#runningSince = running ? performance.now() : undefined;
  }
}

/** `iDate`: local year, month from 0, day, and seconds since midnight. */
export function dateUniform(now: Date): number[] {
  const seconds =
    now.getHours() * 3600 + now.getMinutes() * 60 + now.getSeconds() + now.getMilliseconds() / 1000;
  return [now.getFullYear(), now.getMonth(), now.getDate(), seconds];
}
