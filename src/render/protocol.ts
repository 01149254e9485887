import type { Diagnostic } from '../sketch/diagnostic.ts';
import type { Sketch } from '../sketch/sketch.ts';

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
}

/**
 * `quick` is as coarse as an answer within one screen refresh needs, `steady` is at least half size, and a number
 * is that stride. `exact` is full size, for a caller who waits for it.
 */
export type Quality = 'quick' | 'steady' | 'exact' | number;

export interface Built {
  diagnostics: Diagnostic[];
  compileMs: number;
}

export interface Drawn {
  /** Absent where the picture on screen is already this one. */
  bitmap?: ImageBitmap;
  stride: number;
  /** Whether a later frame can differ with no input from the user. */
  animated: boolean;
}

export interface Calls {
  /** Resolves to whether there is WebGL2. */
  start(): boolean;
  open(sketch: Sketch): Built;
  update(sketch: Sketch): Built;
  /** Resolves to nothing when there is no program. An exact frame cannot be cancelled. */
  draw(inputs: FrameInputs, quality: Quality): Drawn | 'cancelled' | undefined;
  cancel(): void;
  resize(size: Size): void;
  rewind(): void;
  read(): ImageData;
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
