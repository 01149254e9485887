import { analyse, type Unit } from '../../glsl/meaning/unit.ts';
import { preprocess, type Preprocessed } from '../../glsl/preprocessor/preprocess.ts';
import { withoutUncalled } from '../../glsl/syntax/uncalled.ts';
import type { Source } from '../../glsl/token.ts';
import { fileFinder, isShared } from '../../sketch/included.ts';
import { isFromPackage } from '../../sketch/paths.ts';
import { findTab, isFile, kindOf, type Sketch, type Tab } from '../../sketch/sketch.ts';
import type { Choices } from '../../sketch/tabs.ts';
import { BASE_DIALECT, definesOf, dialectOf, helpersOf } from '../dialects/index.ts';
import { defines } from '../host/clues.ts';
import { companionOf } from '../host/companion.ts';
import type { Dialect, Header } from '../host/dialect.ts';
import type { HostNames } from '../host/names.ts';
import type { SourcePass } from '../host/passes.ts';
import { enclose, followsOpenHead, insert } from '../host/snippet.ts';
import { entryPointsOf } from './entry.ts';
import { hostNames } from './host-names.ts';
import { withImpliedNames } from './implied-names.ts';
import { MESH_ATTRIBUTES, MESH_UNIFORMS } from './mesh-names.ts';

/** One tab, read as the driver will get it: after Common, and framed by what its dialect adds. */
export interface Reading {
  tab: Tab;
  dialect: Dialect;
  header: Header;
  /** Where the dialect gives the passes of the tab. */
  pass?: SourcePass;
  /** A token's `file` is the name of its tab, or empty where the host added it. */
  unit: Unit;
  host: HostNames;
  /** Common, the tab, and the files that they include. */
  sources: Source[];
  /** The sketch's, where a tab's includes look first. */
  folder?: string;
}

/** The Vertex tab is part of the Image tab's program, and reads its channels. So does a file that is a pass. */
export function choicesOf(sketch: Sketch, tab: Tab): Choices {
  const { channels, samplers } =
    ((tab.name === 'Vertex' || isFile(tab.name)) && findTab(sketch, 'Image')) || tab;
  return { channels, samplers };
}

/** Empty for the host's own code. */
export const sourceOf = ({ sources }: Reading, file: string): string =>
  sources.find((source) => source.file === file)?.text ?? '';

/** Reads other tokens with the names of a reading. */
export const reanalyse = ({ host }: Pick<Reading, 'host'>, code: Preprocessed): Unit =>
  analyse(code, (name) => host.get(name)?.type);

/** Empty where the dialect makes one pass of each tab. */
export const sourcePassesOf = (sketch: Sketch, tab: Tab): SourcePass[] =>
  (tab.name === 'Image' && dialectOf(sketch).passes?.(tab, sketch)) || [];

function withHelpers(reading: Omit<Reading, 'sources'>): Unit {
  const { unit, dialect, header } = reading;
  const helpers = Object.entries({ ...helpersOf(dialect), ...header.helpers });
  const isMissing = (name: string, code: string): boolean =>
    unit.undeclared.has(name) ||
    (code.startsWith('struct') && unit.symbols.some(({ type }) => type.name === name && !type.struct));
  const wanted = helpers.flatMap(([name, code]) => (isMissing(name, code) ? code : []));
  return wanted.length ? reanalyse(reading, insert(unit, 0, wanted.join('\n'))) : unit;
}

function readSources(sketch: Sketch, given: Tab, pass: SourcePass | undefined, isLean: boolean): Reading {
  const tab = pass?.file ? findTab(sketch, pass.file)! : given;
  const common = isShared(tab.name) && !pass?.file ? undefined : findTab(sketch, 'Common');
  const sources = pass?.code
    ? [{ file: '', text: pass.code }]
    : [common, tab].flatMap((each) => (each ? [{ file: each.name, text: each.source }] : []));
  const [kind, choices] = [kindOf(tab.name), choicesOf(sketch, tab)];
  const dialect: Dialect =
    kind === 'image' || dialectOf(sketch).coversAllTabs ? dialectOf(sketch) : BASE_DIALECT;
  const ofMesh =
    kind === 'vertex'
      ? [...MESH_UNIFORMS, ...MESH_ATTRIBUTES]
      : kind === 'image' && findTab(sketch, 'Vertex')
        ? MESH_UNIFORMS
        : [];
  const header = dialect.header?.(tab, sketch) ?? {};
  if (header.footer && !pass?.code) sources.push({ file: '', text: header.footer });
  const namesFor = (hasMain: boolean): HostNames =>
    new Map([
      ...hostNames(dialect, hasMain, choices.channels),
      ...ofMesh,
      ...Object.entries(header.names ?? {}),
    ]);
  const offered = namesFor(true);
  const read = (each: Preprocessed): Unit => reanalyse({ host: offered }, each);

  const code = preprocess(
    sources,
    { ...definesOf(dialect), ...pass?.defines },
    fileFinder(sketch),
    dialect.directives,
  );
  let unit = read(isLean ? withoutUncalled(code, isFromPackage, entryPointsOf({ dialect })) : code);
  const opening = !unit.refusal && !defines(unit, dialect.entry) && dialect.opening?.(unit);
  if (opening && !followsOpenHead(unit)) unit = read(enclose(unit, opening));
  unit = withHelpers({ tab, dialect, header, unit, host: offered });
  if (header.refusal && !pass?.code) unit = { ...unit, refusal: header.refusal };
  const hasVertices = ofMesh.length > 0 || !!companionOf(sketch, dialect.companions);
  const hasMain = dialect.entry === 'main' || defines(unit, 'main');
  return {
    tab: { ...tab, ...choices },
    dialect,
    header,
    pass,
    unit,
    sources: unit.sources,
    folder: sketch.folder,
    host: withImpliedNames(hasMain ? offered : namesFor(false), unit, hasVertices),
  };
}

/** Without `pass`, as it draws the picture. */
export const readTab = (sketch: Sketch, tab: Tab, pass?: SourcePass): Reading =>
  readSources(sketch, tab, pass, false);

/** Skips the functions of packages that nothing calls. They are most of a library, and their faults are not the user's. */
export const readCalled = (sketch: Sketch, tab: Tab, pass?: SourcePass): Reading =>
  readSources(sketch, tab, pass, true);

/** The tab together with the code that its dialect draws it with. */
export function readProgram(sketch: Sketch, tab: Tab, pass?: SourcePass): Reading {
  const reading = readCalled(sketch, tab, pass);
  const whole =
    reading.tab.name === 'Image' && !pass?.code && reading.dialect.complete?.(reading.unit, sketch);
  if (!whole || whole === reading.unit) return reading;
  return {
    ...reading,
    sources: whole.sources,
    unit: withHelpers({ ...reading, unit: reanalyse(reading, whole) }),
  };
}

/** Writes out the code that the sketch's dialect draws it with, where there is any. Throws an error that names the cause. */
export const expandSketch = (sketch: Sketch): Sketch =>
  dialectOf(sketch).expand?.(sketch, (each) => readTab(each, findTab(each, 'Image')!).unit) ?? sketch;
