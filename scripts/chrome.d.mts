export function findOnPath(...names: string[]): string | undefined;
export function findChrome(): string | undefined;
export function chromeOptions(): { executablePath: string | undefined; args: string[] };
