/** `1:05`, or `1:01:05` from an hour on. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const pad = (value: number): string => `${Math.floor(value % 60)}`.padStart(2, '0');
  return `${hours ? `${hours}:${pad(seconds / 60)}` : Math.floor(seconds / 60)}:${pad(seconds)}`;
}
