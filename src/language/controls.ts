import type { Declared } from '../glsl/syntax/symbols.ts';
import { shapeOf, type Shape } from '../glsl/syntax/types.ts';
import { targetsOf, variableOf } from '../glsl/meaning/writes.ts';
import { walk } from '../glsl/syntax/walk.ts';
import type { Token } from '../glsl/token.ts';
import type { Unit } from '../glsl/meaning/unit.ts';
import { perReading, programsOf, readingsOf } from './readings.ts';
import { partsOf } from '../compile/inputs.ts';
import { dialectOf } from '../compile/dialects/index.ts';
import type { Reading } from '../compile/program/reading.ts';
import { isFromPackage } from '../sketch/paths.ts';
import type { Sketch, Tab, TabName } from '../sketch/sketch.ts';
import { usualWidget, type Control } from '../sketch/controls/control.ts';
import { readNote, trailingComments, type Widget } from '../sketch/controls/note.ts';
import { takesFloat } from './takes-float.ts';
import { ownUniforms, type OwnUniform } from '../compile/program/uniforms.ts';
import { componentsOf, readValue } from '../sketch/controls/written-value.ts';

type Found = Omit<Control, 'id' | 'tab'> & { token: Token };

function suits({ kind }: Widget, { scalar, rows }: Shape): boolean {
  if (kind === 'color') return scalar === 'float' && rows >= 3;
  return kind === 'range' ? scalar !== 'bool' : rows === 1;
}

/** The widget for a type, if it suits it. An integer's range holds only its whole numbers. */
function fitted(widget: Widget | undefined, shape: Shape | undefined): Widget | undefined {
  if (!widget || shape?.columns !== 1 || !suits(widget, shape)) return;
  if (widget.kind !== 'range' || shape.scalar === 'float') return widget;
  const [min, max] = [Math.ceil(widget.min), Math.floor(widget.max)];
  return min < max ? { kind: 'range', min, max } : undefined;
}

/** A constant, variable or macro whose value is these tokens and nothing else. */
function fromCode(unit: Unit, token: Token, value: Token[], comment?: Token, symbol?: Declared): Found[] {
  const declared = symbol?.type.name;
  const isAlways = !!symbol?.qualifiers.includes('uniform');
  const { widget: named, hasFloats, description = '' } = comment ? readNote(comment) : {};
  const inner = value[0]?.text === '(' && value.at(-1)!.text === ')' ? value.slice(1, -1) : value;
  const written = (named || isAlways) && readValue(inner, 0);
  if (!written || written.next < inner.length) return [];
  // A macro declares no type, so `#define R 1 // [0.1, 1.5]` can mean a float.
  const meansFloat = !declared && hasFloats && written.type === 'int' && takesFloat(unit, token, inner);
  const type = declared ?? (meansFloat ? 'float' : written.type);
  const shape = shapeOf({ name: type });
  const values = shape && componentsOf(written, shape.rows);
  if (!values) return [];
  const widget = fitted(named ?? (isAlways ? usualWidget(shape.scalar, values) : undefined), shape);
  if (!widget) return [];
  const { scalar } = shape;
  return [{ token, name: token.text, description, widget, type, scalar, values, written, isUniform: false }];
}

export function assignedIn({ tree }: Unit): Set<Declared | undefined> {
  const assigned = new Set<Declared | undefined>();
  walk(tree, (node) => targetsOf(node).forEach((target) => assigned.add(variableOf(target))));
  return assigned;
}

function declaredInCode({ unit, host }: Reading): Found[] {
  const comments = trailingComments(unit);
  const macros = unit.macros.flatMap(({ name, parameters, body }) =>
    parameters ? [] : fromCode(unit, name, body, comments.get(body.at(-1)!)),
  );
  // In `vec3 sum = vec3(0); // color` the value is only a start, and the comment only a remark.
  const assigned = assignedIn(unit);
  const variables = unit.symbols.flatMap((symbol) => {
    const { at, declarator, qualifiers } = symbol;
    const value = declarator?.value;
    const comment = value && comments.get(unit.tokens[value.last + 1]);
    const isUniform = qualifiers.includes('uniform');
    // Desktop GLSL gives a uniform its value in the code.
    const isOwn = isUniform ? unit.isDesktop && !host.has(symbol.name) : comment && !assigned.has(symbol);
    if (!value || !isOwn) return [];
    if (unit.sites.slice(at, value.last + 2).some(Boolean)) return [];
    return fromCode(unit, unit.tokens[at], unit.tokens.slice(value.first, value.last + 1), comment, symbol);
  });
  return [...macros, ...variables];
}

function blankOf({ closer, comment }: OwnUniform, widget: string, source: string): Control['blank'] {
  if (comment)
    return { at: comment.start + 2, before: ' = ', after: widget + (comment.text[2] === ' ' ? '' : ' ') };
  const endsLine = /^[ \t]*(?:[\r\n]|$)/.test(source.slice(closer.end));
  return { at: closer.end, before: ' // = ', after: endsLine ? widget : `${widget}\n` };
}

function fromUniform(uniform: OwnUniform, { unit, sources }: Reading): Found[] {
  const { symbol, closer, note } = uniform;
  const shape = shapeOf(symbol.type)!;
  const { scalar, rows } = shape;
  const values = uniform.values ?? Array<number>(rows).fill(0);
  const named = fitted(note?.widget, shape);
  const widget = named ?? usualWidget(scalar, values);
  const source = sources.find(({ file }) => file === closer.file)?.text;
  if (source === undefined || !suits(widget, shape)) return [];
  const written = uniform.values && note!.value;
  const spelt = named ? '' : widget.kind === 'range' ? ` [${widget.min}, ${widget.max}]` : ' toggle';
  return [
    {
      token: unit.tokens[symbol.at],
      name: symbol.name,
      description: note?.description ?? '',
      widget,
      type: symbol.type.name,
      scalar,
      values,
      isUniform: true,
      written,
      blank: written ? { at: written.end, before: '', after: spelt } : blankOf(uniform, spelt, source),
    },
  ];
}

/** The controls of a tab, of Common and of the files that they include. A package has none, since it is read-only. */
export const controlsInTab = perReading((reading): Control[] => {
  const uniforms = ownUniforms(reading).flatMap((uniform) => fromUniform(uniform, reading));
  // A file that is included twice declares its controls twice.
  const byToken = new Map([...declaredInCode(reading), ...uniforms].map((each) => [each.token, each]));
  const found = [...byToken.values()].sort((a, b) => a.token.start - b.token.start);
  const inCode = reading.sources.flatMap(({ file }) => {
    if (isFromPackage(file)) return [];
    const seen = new Map<string, number>();
    return found.flatMap(({ token, ...control }) => {
      if (token.file !== file) return [];
      const count = seen.get(control.name) ?? 0;
      seen.set(control.name, count + 1);
      return { ...control, tab: file as TabName, id: `${file}:${control.name}:${count}` };
    });
  });
  return [...(reading.header.controls ?? []), ...inCode];
});

/** Also those that only another pass of the same source compiles. */
function controlsInPasses(readings: Reading[]): Control[] {
  const placeOf = ({ tab, name, written, blank }: Control): string =>
    [tab, name, written?.start, blank?.at].join();
  const found = new Map<string, Control>();
  for (const reading of readings) {
    for (const control of controlsInTab(reading).filter((each) => !found.has(placeOf(each))))
      found.set(
        placeOf(control),
        reading.pass ? { ...control, id: `${control.id}:${reading.pass.name}` } : control,
      );
  }
  return [...found.values()];
}

/** Text without any of these has no control, and need not be read. */
const HINT = /uniform|\/\/\s*(?:\[|colou?r|toggle|one|=)/;

/** The controls of all tabs. Only tabs that changed since the last call are read. */
export function controlsOf(sketch: Sketch): Control[] {
  const mayHaveSome = ({ name, source }: Tab): boolean => !isFromPackage(name) && HINT.test(source);
  const all = programsOf(sketch).flatMap((name) =>
    dialectOf(sketch).header || partsOf(sketch, name).some(mayHaveSome)
      ? controlsInPasses(readingsOf(sketch, name))
      : [],
  );
  return [...new Map(all.map((control) => [control.id, control])).values()];
}
