import { fail, PuzzleError } from '../../../core/game/error.js';
import { checkFileSize } from '../../../core/input/limits.js';

const TIMEOUT_MS = 120_000;

/** Downloads a file, and stops as soon as it is over the size limit. */
export async function fetchFile(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const request = new AbortController();
  const stop = (): void => request.abort();
  const timer = setTimeout(stop, TIMEOUT_MS);
  signal.addEventListener('abort', stop);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok) fail('http', `The server answered HTTP ${response.status} for ${url}.`);
    checkFileSize(Number(response.headers.get('content-length')));
    const reader = response.body?.getReader();
    const chunks = [];
    for (let size = 0, chunk; (chunk = (await reader?.read())?.value);) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    if (error instanceof PuzzleError || signal.aborted) throw error;
    // Offline, the explanation does not arrive either.
    const cause = await import('./network-cause.js').then(
      ({ networkCause }) => networkCause(url, request.signal.aborted),
      () => 'the network is down',
    );
    return fail('network', `Could not load ${url}: ${cause}.`);
  } finally {
    clearTimeout(timer);
    stop();
  }
}
