const float FEED = 0.046; // [0.03, 0.06] how fast fresh food arrives
const float SPOTS = 0.4;  // [0, 1] from mazes to dividing spots
const float ROWS = 200.0; // [90, 300] cells from the bottom to the top

// The cells fill one corner of each buffer, so the pattern looks the same at any size.
vec2 gridSize(vec2 resolution) {
    return floor(resolution * min(ROWS / resolution.y, 1.0));
}

// One step of the Gray-Scott model. A cell holds food in x and the eater in y.
vec4 react(sampler2D state, vec2 cell, vec2 grid, float time) {
    vec2 here = texelFetch(state, ivec2(cell), 0).xy;

    // Diffusion: each drifts towards the average of the neighbours, the food twice as fast.
    vec2 around = vec2(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 next = clamp(cell + vec2(x, y), vec2(0.5), grid - 0.5);
            around += (texelFetch(state, ivec2(next), 0).xy - here) * (x * y == 0 ? 0.2 : 0.05);
        }
    }

    // Patterns form just beyond the death rate sqrt(FEED) / 2 - FEED.
    // A slow tide moves that rate, so that they never settle.
    vec2 p = (cell - 0.5 * grid) / grid.y;
    float tide = sin(6.0 * length(p) - 0.2 * time + sin(3.0 * p.x + 0.13 * time));
    float death = 0.5 * sqrt(FEED) - FEED + 0.0006 + 0.0032 * SPOTS + 0.0016 * tide;

    // Reaction: two parts of eater and one of food make three of eater.
    float eaten = here.x * here.y * here.y;
    vec2 change = around * vec2(1.0, 0.5);
    change += vec2(FEED * (1.0 - here.x) - eaten, eaten - (FEED + death) * here.y);
    return vec4(clamp(here + 1.1 * change, 0.0, 1.0), 0.0, 1.0);
}
