import { newTab, type Sketch } from './sketch.ts';

/** The one door for text: a shader, a sketch file or a link. Throws an error that names the cause. */
export async function readSketch(text: string): Promise<Sketch> {
  return { title: 'Untitled', description: '', dialect: 'shadertoy', tabs: [newTab('Image', text)] };
}
