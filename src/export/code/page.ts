import type { LoadFile } from '../../media/feed/types.ts';
import { packFile } from '../../formats/carried.ts';
import { filesOf, writeSketchFile } from '../../formats/json/file.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { escapeHtml, scriptValue } from './escape.ts';

/**
 * No source is an address, so whatever the sketch carries, the page contacts nobody. The player and its workers are
 * blobs, regl needs `eval`, and the page's owner may add an inline script.
 */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src blob: data:',
  'media-src blob:',
  'connect-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const START = `const read = (id) => JSON.parse(document.getElementById(id)?.textContent ?? 'null');
async function loadFile(hash) {
  const file = read('file-' + hash);
  if (!file) return undefined;
  const blob = await (await fetch('data:;base64,' + file.base64)).blob();
  return blob.slice(0, blob.size, file.type);
}
const { mountPlayer } = await import(URL.createObjectURL(new Blob([read('engine')], { type: 'text/javascript' })));
window.player = await mountPlayer(document.body, JSON.stringify(read('sketch')), { loadFile });`;

const data = (id: string, value: unknown): string =>
  `<script type="application/json" id="${escapeHtml(id)}">${scriptValue(value)}</script>\n`;

/** A page that needs no other file. `player` is the standalone player's code. */
export async function writePage(sketch: Sketch, player: string, loadFile: LoadFile): Promise<Blob> {
  const { title, description, author } = sketch;
  const meta = Object.entries({ description, author }).map(([name, text]) =>
    text ? `<meta name="${name}" content="${escapeHtml(text)}">\n` : '',
  );
  const parts = [
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${meta.join('')}<link rel="icon" href="data:,">
<style>html, body { height: 100%; margin: 0; background: #000; color: #fff; }</style>
<body>
<noscript>This page needs JavaScript.</noscript>
`,
    data('sketch', JSON.parse(writeSketchFile(sketch))),
    data('engine', player),
  ];
  for (const { hash } of filesOf(sketch)) {
    const packed = await packFile(await loadFile(hash));
    if (packed) parts.push(data(`file-${hash}`, packed));
  }
  parts.push(`<script type="module">\n${START}\n</script>\n</html>\n`);
  return new Blob(parts, { type: 'text/html' });
}
