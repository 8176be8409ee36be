/** A stopwatch that needs no timer. */
export class Clock {
  #banked: number;
  #since: number | undefined;

  constructor(elapsed = 0) {
    this.#banked = elapsed;
  }

  get elapsed(): number {
    return Math.round(this.#banked + (this.running ? performance.now() - this.#since! : 0));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : undefined;
  }
}
