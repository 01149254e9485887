import { readPresetHead, type PresetHead } from './preset-head.ts';
import { newTab, type Sketch } from './sketch.ts';

type Listing = Omit<PresetHead, 'lesson'>;
export type Preset = Listing & { name: string };

// The build answers `?listing` with the head comment alone, so that no source weighs on the first load.
const listings = import.meta.glob<Listing>('/presets/*.glsl', {
  query: '?listing',
  import: 'default',
  eager: true,
});
const sources = import.meta.glob<string>('/presets/*.glsl', { query: '?raw', import: 'default' });

/** The course in order, then the gallery. */
export const PRESETS: Preset[] = Object.entries(listings)
  .map(([path, listing]) => ({ name: path.slice('/presets/'.length, -'.glsl'.length), ...listing }))
  .sort((a, b) => a.group.localeCompare(b.group) || a.order - b.order);

/** What a first visit opens. */
export const FIRST_PRESET = 'sphere';

/** The sketch's description is the preset's lesson. */
export async function loadPreset(name: string): Promise<Sketch> {
  const fetchSource = sources[`/presets/${name}.glsl`];
  if (!fetchSource) throw new Error(`There is no preset named "${name.slice(0, 60)}".`);
  const source = await fetchSource().catch((cause: unknown) => {
    throw new Error(`The preset "${name}" could not be downloaded. Check the connection and reload.`, {
      cause,
    });
  });
  const { title, lesson } = readPresetHead(source);
  return { title, description: lesson, dialect: 'shadertoy', tabs: [newTab('Image', source)] };
}
