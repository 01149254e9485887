/** Whether an address on this host reaches only the computer it is opened on. */
export const isLoopback = (hostname: string): boolean =>
  /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** The page that a typed address names, without query or hash; undefined where it is no web address. */
export function pageAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  try {
    const { protocol, origin, pathname } = new URL(text.includes('://') ? text : `https://${text}`);
    return protocol === 'https:' || protocol === 'http:' ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}
