// What a channel can read, and what each is called.
import { BUFFER_NAMES, type Input, type TabName } from '../../sketch/sketch.ts';
import { findStock, STOCK_MEDIA, type StockType } from '../../sketch/stock.ts';

interface Group {
  title: string;
  inputs: Input[];
}

const stock = (title: string, wanted: StockType): Group => ({
  title,
  inputs: STOCK_MEDIA.filter(({ type }) => type === wanted).map(({ id }) => ({ type: 'stock', id })),
});

const TEXTURES = stock('Textures', 'texture');

const GROUPS: Group[] = [
  {
    title: 'Passes and devices',
    inputs: [
      ...[...BUFFER_NAMES, 'Cube A' as const].map((tab): Input => ({ type: 'pass', tab })),
      { type: 'keyboard' },
      { type: 'microphone' },
      { type: 'webcam' },
    ],
  },
  TEXTURES,
  stock('Cubemaps', 'cubemap'),
  stock('Volumes', 'volume'),
  stock('Videos', 'video'),
  stock('Music', 'music'),
];

/** Sound is made ahead of time, so it reads only what never changes. */
export const groupsFor = (tab: TabName): Group[] => (tab === 'Sound' ? [TEXTURES] : GROUPS);

export function nameOf(input: Input): string {
  if (input.type === 'pass') return input.tab;
  if (input.type === 'file') return input.name;
  if (input.type === 'stock') return findStock(input.id)?.name ?? input.id;
  return { keyboard: 'Keyboard', microphone: 'Microphone', webcam: 'Webcam' }[input.type];
}
