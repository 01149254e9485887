const float FEED = 0.046; // [0.034, 0.056] how fast fresh food arrives
const float SPOTS = 0.5;  // [0, 1] from nets and mazes to worms and spots
const float ROWS = 180.0; // [90, 300] cells from the bottom to the top

// The cells fill one corner of each buffer, so the pattern looks the same at any size.
vec2 gridSize(vec2 resolution) {
    return floor(resolution * min(ROWS / resolution.y, 1.0));
}

// A cell holds food in x and the eater in y.
vec2 cellAt(sampler2D state, int x, int y) {
    return texelFetch(state, ivec2(x, y), 0).xy;
}

// One step of the Gray-Scott model.
vec4 react(sampler2D state, vec2 cell, vec2 grid, float time) {
    ivec2 at = ivec2(cell), low = max(at - 1, 0), high = min(at + 1, ivec2(grid) - 1);
    vec2 here = cellAt(state, at.x, at.y);

    // Diffusion: each drifts towards the average of the neighbours, the food twice as fast.
    vec2 sides = cellAt(state, low.x, at.y) + cellAt(state, high.x, at.y);
    sides += cellAt(state, at.x, low.y) + cellAt(state, at.x, high.y);
    vec2 corners = cellAt(state, low.x, low.y) + cellAt(state, high.x, low.y);
    corners += cellAt(state, low.x, high.y) + cellAt(state, high.x, high.y);
    vec2 around = 0.2 * sides + 0.05 * corners - here;

    // Patterns form just beyond the death rate sqrt(FEED) / 2 - FEED.
    // A slow tide moves that rate, so that they never settle.
    vec2 p = (cell - 0.5 * grid) / grid.y;
    float tide = sin(6.0 * length(p) - 0.2 * time + sin(3.0 * p.x + 0.13 * time));
    float death = 0.5 * sqrt(FEED) - FEED + 0.0005 + 0.1 * (0.068 - FEED) * SPOTS + 0.0013 * tide;

    // Reaction: two parts of eater and one of food make three of eater.
    float eaten = here.x * here.y * here.y;
    vec2 change = around * vec2(1.0, 0.5);
    change += vec2(FEED * (1.0 - here.x) - eaten, eaten - (FEED + death) * here.y);
    return vec4(clamp(here + 1.1 * change, 0.0, 1.0), 0.0, 1.0);
}
