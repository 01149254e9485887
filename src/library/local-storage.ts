/** Where localStorage is denied, full or damaged, the result is undefined and work goes on. */
export function withLocalStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
