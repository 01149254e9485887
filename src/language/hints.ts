import { byteColours } from './byte-colours.ts';
import { nearMisses } from './near-misses.ts';
import { noEffect } from './no-effect.ts';
import { unfedInputs } from './unfed-inputs.ts';
import { overAllTabs } from './warnings.ts';

/** Code that compiles and cannot do what it seems meant to. Only the editor tells: a page may set any uniform. */
export const hintsOf = overAllTabs((reading) => [
  ...(reading.header.warnings ?? []),
  ...unfedInputs(reading),
  ...nearMisses(reading),
  ...noEffect(reading),
  ...byteColours(reading),
]);
