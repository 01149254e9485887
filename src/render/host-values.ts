import { SAMPLE_RATE } from '../sketch/program/entry.ts';
import { inputKey, type Channel } from '../sketch/sketch.ts';
import { LAST_FRAME_UNIT, type Binding } from './channels.ts';
import type { FrameInputs, Size } from './protocol.ts';
import type { UniformValues } from './uniforms.ts';

export const CHANGES_WITH_TIME = new Set([
  'iTime',
  'iTimeDelta',
  'iFrame',
  'iFrameRate',
  'iDate',
  'iChannelTime',
  'frameFromOne',
]);
export const CHANGES_WITH_HOVER = new Set(['u_mouse', 'mouse', 'hover']);

interface Setting {
  size: Size;
  channels: (Channel | null)[];
  bindings: (Binding | undefined)[];
  /** A Three.js page gives the pointer in CSS pixels from the top left. */
  hoverInCssPixels: boolean;
}

/** Every value that the host supplies, by the name that a host name is or stands for. */
export function hostValues(
  inputs: FrameInputs,
  { size, channels, bindings, hoverInCssPixels }: Setting,
): UniformValues {
  const { width, height } = size;
  const { hover, pixelRatio } = inputs;
  const share = hover && [hover[0] / width, hover[1] / height];
  const resolutions = channels.map((_, index) => bindings[index]?.resolution ?? [0, 0, 0]);
  const values: UniformValues = {
    iResolution: [width, height, 1],
    iTime: [inputs.time],
    iTimeDelta: [inputs.delta],
    iFrame: [inputs.frame],
    iFrameRate: [inputs.rate],
    iDate: inputs.date,
    iMouse: inputs.mouse,
    iSampleRate: [SAMPLE_RATE],
    iChannelResolution: resolutions.flat(),
    iChannelTime: channels.map((channel) => (channel && inputs.mediaTimes?.[inputKey(channel.input)]) ?? 0),
    u_mouse: hover && hoverInCssPixels ? [hover[0] / pixelRatio, (height - hover[1]) / pixelRatio] : hover,
    u_pixelRatio: [pixelRatio],
    mouse: share ?? [0.5, 0.5],
    hover: share,
    surfaceSize: [width / height, 1],
    frameFromOne: [inputs.frame + 1],
    backbuffer: [LAST_FRAME_UNIT],
  };
  resolutions.forEach((resolution, index) => {
    values[`iChannel${index}`] = [index];
    values[`u_tex${index}Resolution`] = resolution;
  });
  return values;
}
