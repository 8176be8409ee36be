export const MB = 2 ** 20;

/** The most that one search may use. */
export const MOST_BYTES = 80 * MB;

/** A buffer that no search is using, unless the collector has taken it. */
let spare: WeakRef<ArrayBuffer> | undefined;

/**
 * A buffer of at least so many bytes, with any content; nothing if there is no memory for it.
 * Searches in a row share one buffer, as garbage of this size piles up faster than it is collected.
 */
export function borrow(bytes: number): ArrayBuffer | undefined {
  const buffer = spare?.deref();
  spare = undefined;
  if (buffer && buffer.byteLength >= bytes) return buffer;
  try {
    return new ArrayBuffer(bytes > MOST_BYTES / 8 ? MOST_BYTES : bytes);
  } catch {
    return undefined;
  }
}

export function giveBack(buffer: ArrayBuffer): void {
  spare = new WeakRef(buffer);
}
