const READ_WITHIN_MS = 60_000;

export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), READ_WITHIN_MS);
}
