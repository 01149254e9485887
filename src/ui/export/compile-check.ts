import { Engine } from '../../player/engine.ts';
import { isError, type Diagnostic } from '../../sketch/diagnostic.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { playback } from '../state/playback.svelte.ts';

export class CodeError extends Error {}

/** The preview may be on older text, or wait for Run. */
function hasCompiledInPreview({ tabs, dialect, field }: Sketch): boolean {
  const { report } = playback;
  if (!report || report.diagnostics.some(isError)) return false;
  const built = report.sketch;
  const hasSameTabs = tabs.length === built.tabs.length && tabs.every((tab, at) => tab === built.tabs[at]);
  return hasSameTabs && built.dialect === dialect && built.field === field;
}

/** Rejects with the sketch's first error. Where the browser can compile nothing, no error is known. */
export async function requireCompiling(sketch: Sketch, signal: AbortSignal): Promise<void> {
  if (hasCompiledInPreview(sketch)) return;
  const engine = new Engine(document.createElement('canvas'), { autoplay: false });
  const diagnostics = await new Promise<Diagnostic[]>((resolve, reject) => {
    // The report comes first, since opening also waits for the media.
    engine.on('report', ({ diagnostics }) => resolve(diagnostics));
    engine.open(sketch).then(resolve, reject);
    signal.addEventListener('abort', () => reject(signal.reason));
  }).finally(() => engine.destroy());
  const error = diagnostics.find(isError);
  if (error) {
    throw new CodeError(
      `The code has an error, so the file would not run. ${error.tab}, line ${error.line}: ${error.message}`,
    );
  }
}
