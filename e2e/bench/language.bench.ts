import { hover } from '../../src/glsl/queries/hover.ts';
import { withCaret } from '../../src/sketch/fixtures/caret.ts';
import { glossaryOf } from '../../src/sketch/language/glossary.ts';
import { readingNear, readingOf } from '../../src/sketch/language/readings.ts';
import { suggest } from '../../src/sketch/language/suggest.ts';
import { expect, test } from '../support/test.ts';

const RUNS = 21;

const tenLines = (index: number) => `// Shape number ${index}.
float shape${index}(vec3 p, float size) {
    vec3 q = abs(p - vec3(0.1, 0.2, ${index}.0)) - size;
    float d = length(max(q, 0.0)) + min(max(q.x, max(q.y, q.z)), 0.0);
    for (int i = 0; i < 3; i++) {
        d += 0.02 * sin(p.x * 9.0 + iTime) * smoothstep(0.0, 1.0, p.y);
    }
    return d;
}
`;

/** The median of answers that each follow a fresh edit. */
function time(lines: number, answer: (asked: ReturnType<typeof withCaret>) => unknown) {
  const shapes = Array.from({ length: lines / 10 }, (_, index) => tenLines(index)).join('\n');
  const edited = (run: number) =>
    withCaret(`${shapes}void mainImage(out vec4 c, vec2 p) { c.x = ${run}. + shape1‸(`);
  readingOf(edited(RUNS).sketch, 'Image');
  const times = Array.from({ length: RUNS }, (_, run) => {
    const asked = edited(run);
    const start = performance.now();
    const found = answer(asked);
    const taken = performance.now() - start;
    expect(found).toBeTruthy();
    return taken;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

for (const [lines, allowed] of [
  [1000, 10],
  [10_000, 50],
]) {
  test(`completion and hover right after an edit of ${lines} lines`, () => {
    const completion = time(lines, ({ sketch, place }) => suggest(sketch, place).suggestions.length);
    const help = time(lines, ({ sketch, place }) => {
      const reading = readingNear(sketch, 'Image', place.offset);
      return hover(reading.unit, place, glossaryOf(reading));
    });
    console.log(`${lines} lines: completion ${completion.toFixed(1)} ms, hover ${help.toFixed(1)} ms`);
    expect(Math.max(completion, help)).toBeLessThan(allowed);
  });
}
