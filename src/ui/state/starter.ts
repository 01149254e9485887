import { newTab, type Sketch } from '../../sketch/sketch.ts';

const SOURCE = `void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // The origin is the centre, and y runs from -1 to 1.
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;

    float ripple = 0.5 + 0.5 * sin(9.0 * length(p) - 2.0 * iTime);
    vec3 colour = mix(vec3(0.12, 0.09, 0.25), vec3(1.0, 0.72, 0.45), ripple);

    fragColor = vec4(colour, 1.0);
}
`;

/** What New opens. */
export const STARTER: Sketch = {
  title: 'Untitled',
  description: '',
  dialect: 'shadertoy',
  tabs: [newTab('Image', SOURCE)],
};
