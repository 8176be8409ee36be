const FIRST_BITS = 10;

/** Counts by a key of three integers, not all 0. It grows with use, then overwrites old entries. */
export class Memo {
  #bits = FIRST_BITS;
  #keys = new Int32Array(3 << FIRST_BITS);
  #counts = new Float64Array(1 << FIRST_BITS);
  #stores = 0;

  /** It holds up to 2 to the power of `mostBits` entries, of 20 bytes each. */
  constructor(private readonly mostBits = 20) {}

  /** -1 if the key is not known. */
  get(a: number, b: number, c: number): number {
    const slot = this.#slot(a, b, c);
    const keys = this.#keys;
    const known = keys[3 * slot] === a && keys[3 * slot + 1] === b && keys[3 * slot + 2] === c;
    return known ? this.#counts[slot]! : -1;
  }

  set(a: number, b: number, c: number, count: number): void {
    if (++this.#stores >> this.#bits && this.#bits < this.mostBits) this.#grow();
    const slot = this.#slot(a, b, c);
    this.#keys[3 * slot] = a;
    this.#keys[3 * slot + 1] = b;
    this.#keys[3 * slot + 2] = c;
    this.#counts[slot] = count;
  }

  #slot(a: number, b: number, c: number): number {
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> (32 - this.#bits);
  }

  /** Starts afresh, as moving the entries would hold the thread for too long. */
  #grow(): void {
    this.#bits += 2;
    this.#keys = new Int32Array(3 << this.#bits);
    this.#counts = new Float64Array(1 << this.#bits);
  }
}
