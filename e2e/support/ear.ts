import type { Page } from '@playwright/test';

/** Taps whatever the page connects to its speakers. Call it before the page loads. */
export async function listenTo(page: Page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        const splitter = connect.call(this, new ChannelSplitterNode(this.context));
        const ears = [0, 1].map((side) =>
          splitter.connect(new AnalyserNode(this.context, { fftSize: 32_768 }), side),
        );
        Object.assign(window, { ears });
      }
      return connect.call(this, target, ...rest);
    };
  });

  /** The last samples of the left and the right side; nothing while the page has no audio output. */
  return (count: number): Promise<number[][] | undefined> =>
    page.evaluate(
      (count) =>
        (window as { ears?: AnalyserNode[] }).ears?.map((ear) => {
          const samples = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(samples);
          return [...samples.subarray(-count)];
        }),
      count,
    );
}
