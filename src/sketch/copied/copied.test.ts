import lzString from 'lz-string';
import { expect, test } from 'vitest';
import { readSketch } from '../read.ts';
import { linkInSentence } from './prose.ts';

const CLEAN = 'void mainImage(out vec4 c, vec2 p) {\n  c = vec4(1. - 1e-3);\n}\n';
const fenced = (code, language = 'glsl') => `\`\`\`${language}\n${code}\`\`\`\n`;
const linkTo = (text) => `https://example.org/#code=${lzString.compressToEncodedURIComponent(text)}`;
const opened = async (text) => (await readSketch(text)).tabs[0].source;

test.each([
  ['dashes', CLEAN.replace('-', '\u2014').replace('-', '\u2212')],
  ['spaces', CLEAN.replaceAll(' ', '\u00a0').replace('vec4(', 've\u200bc4\u00ad(')],
  ['full-width punctuation', CLEAN.replace(';', '\uff1b')],
  ['a stray backtick', `\`${CLEAN}`],
  ['a fence', fenced(CLEAN)],
  ['a fence with no language', fenced(CLEAN, '')],
  ['tildes', `~~~c\n${CLEAN}~~~`],
  ['only the closing fence', `${CLEAN}\`\`\`\nThat's all.`],
  ['prose', `# Try this\nIt's at https://example.org; look:\n\n${fenced(CLEAN)}\nChange \`c\` \u2013 enjoy!`],
  ['an article', [fenced('c = vec4(0);\n'), fenced(CLEAN), fenced('run();\n', 'js')].join('Then:\n')],
])('%s: a file and a link give the clean text', async (_, text) => {
  expect(await opened(text)).toBe(CLEAN);
  expect(await opened(linkTo(text))).toBe(CLEAN);
});

test('what a blog or a PDF joins is parted', async () => {
  expect(await opened('for (;; i\u2013) \ufb02oat(mat2\u00d72(1));')).toBe('for (;; i--) float(mat2x2(1));');
});

test('comments stay as they are', async () => {
  const text = `// a\u00a0\u2014 \`b\` ${linkTo(CLEAN)}\n/*\n${fenced('f();\n')}*/\n${CLEAN}`;
  expect(await opened(text)).toBe(text);
});

test('a shader in several blocks gets those it needs', async () => {
  const blocks = ['#define K 1.\n', 'float f() { return K; }\n', CLEAN.replace('1e-3', 'f()')];
  expect(await opened(blocks.map((block) => `Next:\n${fenced(block)}`).join(''))).toBe(blocks.join('\n'));
});

test('a link inside a sentence opens, and one in a comment is a credit', async () => {
  const link = linkTo(CLEAN);
  expect(await opened(`Like https://example.org but mine (${link}). Nice, no?`)).toBe(CLEAN);
  expect(await opened(`See [this](${link})\nand tell me`)).toBe(CLEAN);
  for (const text of [`// after ${link}`, `/* after\n${link} */`])
    expect(linkInSentence(text)).toBeUndefined();
});

test.each([
  'const material = new ShaderMaterial({ vertexShader: `V`, fragmentShader: /* glsl */ `F` });',
  'const vs = `V`, fs = glsl`F`;\nmake({ vertexShader: vs, fragmentShader: fs });',
  '<script>function vertexShader() { return `V`; }\nconst fragmentShaderSource = `F`</script>',
])('the shaders in a script open: %s', async (script) => {
  const [vertex, fragment] = ['gl_Position', 'gl_FragColor'].map(
    (name) => `void main() { ${name} = vec4(1); }\n`,
  );
  const sketch = await readSketch(
    script.replace('`V', `\`\n    ${vertex}`).replace('`F', `\`\n  ${fragment}`),
  );
  expect(sketch.tabs.map(({ name, source }) => [name, source])).toEqual([
    ['Image', fragment],
    ['Vertex', vertex],
  ]);
});

test('a script in a comment is part of the shader', async () => {
  const text = `// fragmentShader: \`x\`\n${CLEAN}`;
  expect(await opened(text)).toBe(text);
});
