import type { Input, Sketch } from './sketch.ts';

const isMusic = (input: Input): boolean =>
  input.type === 'stock' ? input.id.startsWith('music/') : input.type === 'file' && input.media === 'music';

export const makesSound = ({ tabs }: Sketch): boolean =>
  tabs.some(({ name, channels }) => name === 'Sound' || channels.some((one) => one && isMusic(one.input)));
