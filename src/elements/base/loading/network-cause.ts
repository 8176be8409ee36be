/** A browser does not tell a script why a request failed, so this names the likely cause. */
export function networkCause(url: string, timedOut: boolean): string {
  if (timedOut) return 'it took more than two minutes';
  if (!URL.canParse(url, document.baseURI)) return 'that is not a URL';
  const { protocol, origin } = new URL(url, document.baseURI);
  if (protocol === 'file:') return 'a page opened from disk cannot fetch files';
  if (protocol === 'http:' && location.protocol === 'https:') {
    return 'a page on https cannot fetch from http';
  }
  return origin === location.origin
    ? 'the network request failed'
    : 'its server is unreachable or refuses cross-origin requests (CORS)';
}
