// Takes Buffer B's last frame one step on, and adds the seeds and the pointer.

const vec4 BARE = vec4(1.0, 0.0, 0.0, 1.0);
const vec4 SEED = vec4(0.4, 0.35, 0.0, 1.0);

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 grid = gridSize(iResolution.xy);
    fragColor = vec4(0.0);
    if (fragCoord.x > grid.x || fragCoord.y > grid.y) return;

    // Alpha is zero in a cell that was never drawn. Start it with rings of petals.
    if (texelFetch(iChannel0, ivec2(fragCoord), 0).a == 0.0) {
        vec2 p = fragCoord - 0.5 * grid + 0.01;
        float ring = floor(length(p) / 22.0);
        float petals = 4.0 * cos(6.0 * (ring + 1.0) * atan(p.y, p.x));
        fragColor = abs(mod(length(p), 22.0) - 11.0 - petals) < 3.2 ? SEED : BARE;
        return;
    }

    fragColor = react(iChannel0, fragCoord, grid, iTime);

    // The pointer wipes a patch bare and sows its middle.
    float away = distance(fragCoord, iMouse.xy / iResolution.xy * grid);
    if (iMouse.z > 0.0 && away < 13.0) fragColor = away < 4.0 ? SEED : mix(fragColor, BARE, 0.25);
}
