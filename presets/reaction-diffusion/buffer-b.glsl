// A second step in the same frame, which doubles the pace.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 grid = gridSize(iResolution.xy);
    fragColor = vec4(0.0);
    if (fragCoord.x < grid.x && fragCoord.y < grid.y) fragColor = react(iChannel0, fragCoord, grid, iTime);
}
