/** The local day as `YYYY-MM-DD`. */
export const localDate = (now = new Date()): string =>
  new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
