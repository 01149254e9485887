import { withinLimits } from './limits.ts';
import { detectDialect } from './program/detect.ts';
import { newTab, type Sketch } from './sketch.ts';

/** The sketch for one shader's text, from a file, a paste or a `#code=` link. */
export function sketchFromShader(text: string, title = 'Untitled'): Sketch {
  const source = text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const sketch = withinLimits({
    title,
    description: '',
    dialect: 'shadertoy',
    tabs: [newTab('Image', source)],
  });
  return { ...sketch, dialect: detectDialect(source) };
}
