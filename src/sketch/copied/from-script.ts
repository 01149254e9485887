import { withinLimits } from '../limits.ts';
import { withVertexTab } from '../mesh/vertex-tab.ts';
import { mendedShader, sketchFromShader } from '../shader-text.ts';
import type { Sketch } from '../sketch.ts';
import { PLAIN_FRAGMENT } from './plain-fragment.ts';
import type { ScriptShaders } from './script.ts';

export function sketchFromScript({ vertex, fragment }: ScriptShaders, title?: string): Sketch {
  const sketch = sketchFromShader(fragment ?? PLAIN_FRAGMENT, title);
  return vertex ? withinLimits(withVertexTab(sketch, mendedShader(vertex))) : sketch;
}
