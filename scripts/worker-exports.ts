import { parseAst, type Plugin } from 'vite';

const SHARED = 'self.workerExports';

/**
 * Safari runs a worker's entry file again when another chunk imports it, which would make a second GL context and a
 * second copy of every class. So the entry hands its exports over in a global, and no chunk imports it. Moving the
 * shared code into a chunk of its own would cost the first picture a round trip.
 */
export const workerExports = (): Plugin => ({
  name: 'worker-exports',
  renderChunk(code, chunk, _, { chunks }) {
    const entry = Object.values(chunks).find(({ isEntry }) => isEntry)!;
    const nameOf = (node: object): string => (node as { name: string }).name;
    for (const node of parseAst(code).body.reverse()) {
      let replacement: string | undefined;
      if (chunk.isEntry && node.type === 'ExportNamedDeclaration') {
        const pairs = node.specifiers.map(({ exported, local }) => `${nameOf(exported)}: ${nameOf(local)}`);
        replacement = `${SHARED} = { ${pairs} };`;
      } else if (node.type === 'ImportDeclaration' && entry.fileName.endsWith(node.source.value.slice(1))) {
        const pairs = node.specifiers.map(
          (each) => `${'imported' in each && nameOf(each.imported)}: ${each.local.name}`,
        );
        replacement = `const { ${pairs} } = ${SHARED};`;
      }
      if (replacement) code = code.slice(0, node.start) + replacement + code.slice(node.end);
    }
    return { code, map: null };
  },
});
