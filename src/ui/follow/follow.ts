// The page's side of `marchpane FILE`.
import { FOLLOWED, type FileNews } from '../../sketch/followed.ts';
import { jsonIn } from '../../sketch/file.ts';
import { cannotOpen, readSketch } from '../../sketch/read.ts';
import { findTab, withSource, type Sketch } from '../../sketch/sketch.ts';
import { notices } from '../state/notices.svelte.ts';
import { playback } from '../state/playback.svelte.ts';
import { startWorkspace } from '../state/start.ts';
import { workspace } from '../state/workspace.svelte.ts';

/** Outlasts a reload, after which the address holds a link like any other. */
const SHOWS_FILE = 'marchpane.shows-file';

const codeOf = ({ tabs }: Sketch): string => JSON.stringify(tabs.map(({ source }) => source));

class Follower {
  #stream: EventSource | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #lastData: string | undefined;
  /** The code on screen after the file's last save. */
  #lastCode: string | undefined;
  #failure: string | undefined;
  /** A link that was opened stays on screen until the file is saved. */
  #skipsFirst: boolean;

  constructor(skipsFirst: boolean) {
    this.#skipsFirst = skipsFirst;
  }

  /** Resolves after the first news, or once it is clear that none comes. */
  listen(): Promise<unknown> {
    this.#stream?.close();
    // A browser allows six connections to a host, so hidden tabs give theirs up.
    if (document.hidden && workspace.sketch) return Promise.resolve();
    const stream = (this.#stream = new EventSource(FOLLOWED));
    return new Promise((resolve) => {
      stream.onmessage = ({ data }): void =>
        resolve((this.#queue = this.#queue.then(() => this.#take(data))));
      stream.onerror = (): void => {
        this.#fail('The marchpane command has stopped. Start it again to follow the file’s saves.');
        resolve(undefined);
      };
    });
  }

  async #take(data: string): Promise<void> {
    const news = JSON.parse(data) as FileNews;
    const isNew = data !== this.#lastData && !this.#skipsFirst;
    this.#lastData = data;
    this.#skipsFirst = false;
    this.#fail(undefined);
    try {
      if ('fault' in news) throw new Error(cannotOpen(news.name, news.fault));
      if (isNew) await this.#show(await readSketch(news.text, news.name), news);
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  async #show(saved: Sketch, { name, text }: { name: string; text: string }): Promise<void> {
    // A sketch file may carry pictures and sounds, which opening it stores.
    const isWhole = jsonIn(text) !== undefined;
    const { sketch: before, entry } = workspace;
    if (isWhole || !before || sessionStorage.getItem(SHOWS_FILE) !== name) {
      if (isWhole) await workspace.openFiles([new File([text], name)]);
      else workspace.openSketch(saved);
      sessionStorage.setItem(SHOWS_FILE, name);
    } else {
      // The file is the Image tab; the tabs and channels added here stay.
      const merged = (sketch: Sketch): Sketch => ({
        ...withSource(sketch, 'Image', findTab(saved, 'Image')!.source),
        dialect: saved.dialect,
      });
      const losesTyping = ![this.#lastCode, codeOf(merged(before))].includes(codeOf(before));
      if (losesTyping && entry !== undefined) await workspace.save();
      if (workspace.status === 'failed' || workspace.entry !== entry)
        throw new Error(`The last save of ${name} is not shown, since that would lose what was typed here.`);
      workspace.edit(merged(workspace.sketch!), { keep: false });
      playback.update(workspace.sketch!);
    }
    this.#lastCode = workspace.sketch && codeOf(workspace.sketch);
  }

  /** Shows one failure at a time, and takes it away when it is over. */
  #fail(message: string | undefined): void {
    if (message === this.#failure) return;
    notices.withdraw(this.#failure);
    this.#failure = message;
    if (message) notices.fail(message);
  }
}

/** Starts the workspace on the followed file, unless the address holds another sketch. */
export async function startFollowing(): Promise<void> {
  const hasAddress = location.hash !== '' || history.state !== null;
  const wasReloaded =
    (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).type === 'reload';
  if (!hasAddress || !wasReloaded) sessionStorage.removeItem(SHOWS_FILE);
  const follower = new Follower(hasAddress && sessionStorage.getItem(SHOWS_FILE) === null);
  if (hasAddress) await startWorkspace();
  workspace.onOpen(() => sessionStorage.removeItem(SHOWS_FILE));
  await follower.listen();
  if (!hasAddress) await startWorkspace();
  document.addEventListener('visibilitychange', () => void follower.listen());
}
