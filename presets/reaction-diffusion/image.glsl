// Reaction and diffusion (gallery 7)
// Two chemicals grow into coral. Drag on the picture to sow more.
//
// A buffer remembers its last frame, so it can run a simulation. In each cell
// one chemical eats the other, and both seep into the cells around. That alone
// makes stripes and spots: the rule is in Common, and Buffers A and B each
// apply it once a frame. This tab only lights the result, as a glazed relief.

const vec3 INNER = vec3(1.0, 0.55, 0.08);  // color
const vec3 OUTER = vec3(0.95, 0.05, 0.04); // color
const vec3 WATER = vec3(0.0, 0.03, 0.06);  // color

vec3 rowOf(ivec3 xs, int y) {
    return vec3(cellAt(iChannel0, xs.x, y).y, cellAt(iChannel0, xs.y, y).y, cellAt(iChannel0, xs.z, y).y);
}

// A quadratic B-spline's weights for three cells in a line, and those for its slope.
vec3 weights(float f) { return vec3(0.5 * (1.0 - f) * (1.0 - f), 0.5 + f - f * f, 0.5 * f * f); }
vec3 slopes(float f) { return vec3(f - 1.0, 1.0 - 2.0 * f, f); }

// The eater's amount and its slope, smoothed over nine cells.
vec3 amountAt(vec2 at, vec2 grid) {
    ivec3 xs = clamp(int(at.x) + ivec3(-1, 0, 1), 0, int(grid.x) - 1);
    ivec3 ys = clamp(int(at.y) + ivec3(-1, 0, 1), 0, int(grid.y) - 1);
    mat3 cells = mat3(rowOf(xs, ys.x), rowOf(xs, ys.y), rowOf(xs, ys.z));
    vec2 f = fract(at);
    vec3 line = cells * weights(f.y);
    return vec3(dot(line, weights(f.x)), dot(line, slopes(f.x)), dot(cells * slopes(f.y), weights(f.x)));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 grid = gridSize(iResolution.xy);
    vec2 at = fragCoord / iResolution.xy * grid;
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / length(iResolution.xy);
    vec3 amount = amountAt(at, grid);

    // Coral stands where there is enough of the eater, with an edge one pixel wide.
    float edge = length(amount.yz) * grid.y / iResolution.y + 1e-4;
    float coral = smoothstep(-edge, edge, amount.x - 0.13);
    float height = max(amount.x - 0.13, 0.0);
    vec3 normal = normalize(vec3(-amount.yz * 4.5 / sqrt(height + 0.02), 1.0));

    vec3 lamp = normalize(vec3(-0.5, 0.6, 0.75));
    float lit = max(dot(normal, lamp), 0.0);
    float glint = pow(max(dot(normal, normalize(lamp + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
    vec3 paint = mix(INNER, OUTER, smoothstep(0.0, 0.8, length(uv) - 0.8 * height + 0.1));
    vec3 relief = paint * (0.16 + 2.4 * lit * lit) * (0.5 + 3.5 * height) + 0.9 * glint;
    relief += 4.0 * WATER * max(dot(normal.xy, -lamp.xy), 0.0);

    // The water lies in shadow where coral stands between it and the lamp.
    vec2 nearer = clamp(at + 2.6 * lamp.xy, vec2(0.5), grid - 0.5);
    float shadow = smoothstep(0.0, 0.27, texture(iChannel0, nearer / iResolution.xy).y);
    vec3 water = (WATER + 0.002) * (1.7 - 1.5 * shadow);

    vec3 color = mix(water, relief, coral) * (1.25 - 0.95 * dot(uv, uv));
    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));
    fragColor = vec4(pow(1.0 - exp(-color), vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
