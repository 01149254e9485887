import { createGpu } from './gpu.ts';
import type { Calls, Drawn, Reply, Request } from './protocol.ts';
import { Renderer } from './renderer.ts';

type Handlers = {
  [Name in keyof Calls]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

const send = (reply: Reply, transfer: Transferable[] = []): void => postMessage(reply, { transfer });

const gpu = createGpu(() => send({ lost: true }));
const renderer = (gpu && new Renderer(gpu))!;

const handlers: Handlers = {
  start: () => (holdLock(), !!gpu),
  open: (sketch) => renderer.open(sketch),
  update: (sketch) => renderer.update(sketch),
  draw: (inputs, quality) => renderer.draw(inputs, quality),
  cancel: () => renderer.cancel(),
  resize: (size) => renderer.resize(size),
  rewind: () => renderer.rewind(),
  read: () => renderer.read(),
};

async function answer({ id, name, args }: Request): Promise<Reply> {
  try {
    return { id, result: await (handlers[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const reply = await answer(data);
  // Whatever was worked out on a lost context is wrong.
  if (gpu?.gl.isContextLost()) return send({ lost: true });
  const bitmap = 'result' in reply && (reply.result as Drawn | undefined)?.bitmap;
  send(reply, bitmap ? [bitmap] : []);
};

/** A worker that dies raises no event, but the browser frees its locks. Insecure and sandboxed pages have none. */
function holdLock(): void {
  const lock = `marchpane-worker-${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => send({ lock }))).catch(() => {});
}
