// Path tracer (gallery 6)
// Glass, gold and lacquer that sharpen while you watch. Drag to look around.
//
// Each frame, Buffer A follows one random path of light for every pixel and
// averages it with all the paths before. Soft shadows, the bright spot under
// the glass and the blur of the lens all come out of that one idea. The
// average starts afresh when the view, the size or the code changes.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // The bottom row of the buffer holds notes, so show the row above it.
    ivec2 pixel = ivec2(fragCoord.x, max(fragCoord.y, 1.0));
    vec3 light = texelFetch(iChannel0, pixel, 0).rgb;

    // Darken the corners, roll off the highlights, and encode for the screen.
    vec2 uv = fragCoord / iResolution.xy - 0.5;
    vec3 color = 1.0 - exp(-light * (1.25 - 1.3 * dot(uv, uv)));
    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));
    fragColor = vec4(pow(color + 0.0004, vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
