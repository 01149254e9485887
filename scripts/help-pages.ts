// The manual in docs/ as plain pages of the site, so that Help works offline too.
import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import type { Plugin } from 'vite';

/** In the order of the contents. Other pages follow. */
const FIRST =
  `start using editor controls inspect sculpt light solids channels shaders hosts library export embedding
  teaching command`.split(/\s+/);

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#e0dcd4, #292b32); }
body { display: flex; flex-wrap: wrap-reverse; gap: 16px 48px; align-items: start; max-width: 1080px; margin: auto; padding: 24px 20px;
  background: light-dark(#fdfcfa, #16171b); color: light-dark(#25231f, #e4e3df); font: 16px/1.55 system-ui, sans-serif; }
nav { display: grid; flex: 1 0 200px; align-self: flex-end; gap: 6px; font-size: 14px; }
nav a { text-decoration: none; }
nav [aria-current] { color: inherit; font-weight: 600; }
main { flex: 99 1 480px; min-width: 0; overflow-wrap: break-word; }
.to-contents { float: right; margin: 8px 0 0 16px; font-size: 14px; }
@media (width >= 768px) { .to-contents { display: none; } nav { position: sticky; top: 24px; } }
a { color: light-dark(#9c450b, #f2b872); }
h1 { margin-top: 0; line-height: 1.2; }
h2 { margin-top: 1.8em; }
img { max-width: 100%; border-radius: 10px; }
code { font: 0.88em ui-monospace, Menlo, Consolas, monospace; }
pre { padding: 12px 14px; border-radius: 10px; background: light-dark(#f4f2ee, #101114); white-space: pre-wrap; }
.table { margin: 1.2em 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 12px 6px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }`;

/** As GitHub makes it, so that one link works in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = new MarkdownIt();
markdown.renderer.rules.heading_open = (tokens, at): string =>
  `<${tokens[at].tag} id="${anchorOf(tokens[at + 1].content)}">`;
// A wide table scrolls by itself, also by keys, and so breaks no word.
markdown.renderer.rules.table_open = (): string => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = (): string => '</table></div>';
markdown.normalizeLink = (address): string => address.replace(/^([\w-]+)\.md\b/, '$1.html');

/** By file name, within `help/`. */
export function helpPages(): Map<string, string> {
  const names = readdirSync('docs').flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);
  const pages = [...new Set([...FIRST.filter((name) => names.includes(name)), ...names])].map((name) => {
    // The rest of the repository is no part of the site, so links into it become their words.
    const text = readFileSync(`docs/${name}.md`, 'utf8').replace(/\[([^\]]*)\]\(\.\.\/[^)]*\)/g, '$1');
    return { file: `${name}.html`, title: markdown.utils.escapeHtml(/^# (.*)/.exec(text)![1]), text };
  });
  const contents = (own: string): string[] =>
    pages.map(
      ({ file, title }) => `<a href="${file}"${file === own ? ' aria-current="page"' : ''}>${title}</a>`,
    );
  return new Map(
    pages.map(({ file, title, text }) => [
      file,
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,"><title>${title} · Marchpane help</title><style>${STYLE}</style>
<nav id="contents" aria-label="Contents">${contents(file).join('')}</nav>
<main><a class="to-contents" href="#contents">Contents</a>${markdown.render(text)}</main></html>`,
    ]),
  );
}

export const help = (): Plugin => ({
  name: 'help',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    const pages = helpPages();
    const images = new Set([...pages.values()].join().match(/(?<=src=")images\/[^"]+/g));
    for (const [file, source] of pages) this.emitFile({ type: 'asset', fileName: `help/${file}`, source });
    for (const file of images)
      this.emitFile({ type: 'asset', fileName: `help/${file}`, source: readFileSync(`docs/${file}`) });
  },
});
