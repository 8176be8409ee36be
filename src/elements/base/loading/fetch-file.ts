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
    if (error instanceof PuzzleError) throw error;
    // A browser does not tell a script why a request failed, so name the likely cause.
    const foreign = /^(https?:)?\/\//i.test(url) && !url.includes(`//${location.host}/`);
    const cause = request.signal.aborted
      ? 'it took more than two minutes'
      : foreign
        ? 'its server is unreachable or refuses cross-origin requests (CORS)'
        : location.protocol === 'file:'
          ? 'a page opened from disk cannot fetch files'
          : 'the network request failed';
    return fail('network', `Could not load ${url}: ${cause}.`);
  } finally {
    clearTimeout(timer);
    stop();
  }
}
