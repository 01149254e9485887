import type { TabName } from './sketch.ts';

/** Lines and columns count from 1. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  tab: TabName;
  line: number;
  column: number;
  /** How many characters to underline. */
  length: number;
  message: string;
  /** The driver's own words, where `message` rewords them. */
  driverMessage?: string;
  /** `loop`: the loop guard cut a frame here. */
  code?: 'loop';
}
