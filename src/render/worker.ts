import { fetchDiagnosis } from './explain-failure.ts';
import type * as Capture from './export/capture.ts';
import { createGpu } from './gpu.ts';
import { holdLifeLock } from './life-lock.ts';
import type { Calls, Drawn, Reply, Request } from './protocol.ts';
import { Renderer } from './renderer.ts';
import { Stage } from './stage.ts';

type Handlers = {
  [Name in keyof Calls]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

const send = (reply: Reply, transfer: Transferable[] = []): void => postMessage(reply, { transfer });

// The build finds this worker by the lock's name.
const holding = holdLifeLock('marchpane-worker-');
const gpu = createGpu(() => send({ lost: true }));
const stage = (gpu && new Stage(gpu))!;
const renderer = new Renderer(stage);

const capture = (): Promise<typeof Capture> => import('./export/capture.ts');

const handlers: Handlers = {
  start: () => gpu?.maxSide,
  open: (sketch, options) => renderer.open(sketch, options),
  update: (sketch, options) => renderer.update(sketch, options),
  prepare: (spans) => stage.prepare(spans),
  upload: (media) => stage.media.put(media),
  draw: (inputs, quality) => renderer.draw(inputs, quality),
  sound: async (...span) => (await import('./sound.ts')).drawSound(stage, ...span),
  cancel: () => renderer.cancel(),
  resize: (size) => void (stage.targets.size = size),
  rewind: () => renderer.rewind(),
  read: () => renderer.read(),
  inspect: async (question) => (await import('./inspect/inspector.ts')).inspect(stage, question),
  giveWay: async () => (await capture()).giveWay(),
  survey: async () => (await capture()).survey(stage),
  advance: async (...args) => (await capture()).advance(stage, ...args),
  band: async (...args) => (await capture()).band(stage, ...args),
};

async function answer({ id, name, args }: Request): Promise<Reply> {
  try {
    return { id, result: await (handlers[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  // With no WebGL2 the page closes this worker, and with it every other call.
  if (!gpu && data.name !== 'start') return;
  // No work starts before the page can tell that it has killed this worker.
  const lock = await holding;
  if (lock && data.name === 'start') send({ lock });
  const reply = await answer(data);
  // Whatever was worked out on a lost context is wrong.
  if (gpu?.gl.isContextLost()) return send({ lost: true });
  const bitmap = 'result' in reply && (reply.result as Drawn | undefined)?.bitmap;
  send(reply, bitmap ? [bitmap] : []);
  if (bitmap) fetchDiagnosis();
};
