import type { Span } from '../glsl/token.ts';
import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { Answer, Question } from '../sketch/inspect/question.ts';
import type { Sketch } from '../sketch/sketch.ts';
import type { ExportCalls } from './export/types.ts';

export interface Size {
  width: number;
  height: number;
}

/** All that a frame takes from the page. The worker keeps no clock. */
export interface FrameInputs {
  /** The number of the last frame again redraws it, and advances nothing. */
  frame: number;
  time: number;
  delta: number;
  rate: number;
  date: number[];
  mouse: number[];
  /** Where the pointer last was over the picture, in its pixels from the bottom left. */
  hover?: number[];
  pixelRatio: number;
  /** Playback positions of video and music, by input key. */
  mediaTimes?: Record<string, number>;
}

/**
 * `quick` is as coarse as an answer within one screen refresh needs, `steady` is at least half size, and a number
 * is that stride. `exact` is full size, for a caller who waits for it, and cannot be cancelled.
 */
export type Quality = 'quick' | 'steady' | 'exact' | number;

export interface BuildOptions {
  guard: boolean;
  /** Whether a quicker program may stand in for the real text: one with live numbers or rolled calls. */
  draft: boolean;
  /** A user has made this edit, and waits for its frame more than for its report. */
  isWatched?: boolean;
}

export interface Built {
  diagnostics: Diagnostic[];
  compileMs: number;
  /** A draft is running, so the picture may differ slightly from that of the real text. */
  isDraft: boolean;
  /** Changes whenever the sound may have. */
  soundId: string;
}

export interface Drawn {
  /** Absent where the picture on screen is already this one. */
  bitmap?: ImageBitmap;
  /** Past the one asked for, where buffers had already begun a later frame. */
  frame: number;
  stride: number;
  /** Whether a later frame can differ with no input from the user. */
  animated: boolean;
  followsHover: boolean;
}

/** A loop ran too long, or the device could not draw, and there is no result. */
export interface Cut {
  cut: Diagnostic;
  /** Of the tab that the loop is written in, as it was compiled. */
  source?: string;
}

/** Texels for the channels that read the input with this key. */
export interface MediaUpload extends Size {
  key: string;
  shape: 'flat' | 'cube' | 'volume';
  depth: number;
  components: 1 | 4;
  /** Top row first; a cube's faces follow one another as +X, -X, +Y, -Y, +Z, -Z. */
  data: Uint8Array | ImageBitmap;
}

export interface Calls extends ExportCalls {
  /** Resolves to the longest side of a picture or a texture, or to nothing where there is no WebGL2. */
  start(): number | undefined;
  open(sketch: Sketch, options: BuildOptions): Built;
  update(sketch: Sketch, options: BuildOptions): Built;
  /** Compiles ahead for changes of the numbers in these spans. */
  prepare(spans: Span[]): void;
  upload(media: MediaUpload): void;
  /** Resolves to nothing when there is no program, or one of older code was cut. */
  draw(inputs: FrameInputs, quality: Quality): Drawn | Cut | 'cancelled' | undefined;
  /** Left and right interleaved. Resolves to nothing where `draw` would. */
  sound(firstSample: number, count: number): { samples: Float32Array; diagnostics: Diagnostic[] } | undefined;
  cancel(): void;
  resize(size: Size): void;
  rewind(): void;
  read(): ImageData;
  /** `cancel` gives up the question under way, and `close` also frees what questions need. */
  inspect(question: Question | 'cancel' | 'close'): Answer;
}

export type Request = {
  [Name in keyof Calls]: { id: number; name: Name; args: Parameters<Calls[Name]> };
}[keyof Calls];

export type Reply =
  | { id: number; result: unknown }
  | { id: number; error: string }
  /** The GL context is gone. */
  | { lost: true }
  /** The worker holds this lock for as long as it lives. */
  | { lock: string };
