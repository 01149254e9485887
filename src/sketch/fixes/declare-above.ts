// A function or a global that is used above its definition.
import type { Range } from '../../glsl/syntax/tree.ts';
import { writtenSpan } from '../../glsl/written.ts';
import type { Fix } from '../diagnostic.ts';
import { placeAboveSite } from './above.ts';
import { sourceOf, textOf, type Site } from './site.ts';

export function declareAbove(site: Site, name: string): Fix | undefined {
  const { unit, reading, at } = site;
  const place = placeAboveSite(site);
  const below = unit.tree.body.filter(({ first }) => first > at);
  // What a declaration mentions has to be known at its new place too.
  const canRise = ({ first, last }: Range): boolean =>
    unit.tokens.slice(first, last + 1).every((_, offset) => {
      const declared = unit.symbolAt.get(first + offset)?.references[0] ?? 0;
      return declared < at || declared >= first;
    });

  const prototypes = below.flatMap((node) => {
    const head = node.kind === 'function' &&
      node.name === name &&
      node.body && { first: node.first, last: node.body.first - 1 };
    const span = head && canRise(head) && writtenSpan(unit, head);
    return span ? `${textOf(reading, span)};\n` : [];
  });
  if (prototypes.length)
    return { title: `Declare “${name}” above`, edits: [{ ...place, text: `${prototypes.join('')}\n` }] };

  const global = below.find(
    (node) =>
      node.kind === 'declaration' && [node.specifier, ...node.declarators].some((part) => part.name === name),
  );
  const span = global && canRise(global) && writtenSpan(unit, global);
  if (!span) return;
  // A comment on its line may make it a control.
  const rest = /^[ \t]*(?:\/\/.*)?(?:\r?\n|$)/.exec(sourceOf(reading, span.file).slice(span.end))?.[0] ?? '';
  const line = { ...span, end: span.end + rest.length };
  const edits = [
    { ...place, text: `${textOf(reading, line).trimEnd()}\n\n` },
    { ...line, text: '' },
  ];
  return { title: `Move “${name}” up`, edits };
}
