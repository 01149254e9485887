/** Breaks prose at spaces into lines of at most this many characters. A longer word is cut. */
export function breakLines(text: string, columns: number): string {
  const most = Math.max(2, columns);
  return text.match(new RegExp(`\\S(?:.{0,${most - 1}}(?=\\s|$)|.{${most - 1}})`, 'g'))?.join('\n') ?? '';
}
