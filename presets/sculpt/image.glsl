// Sculpt (gallery 1)
// One distance function, lit for you. Drag the picture to look around it.
//
// In the Scene dialect you write only map, the distance from a point to your
// shape, and if you like albedo, its colour. Light, shadow and camera come with
// it: drag to orbit, scroll or pinch to zoom. "Expand to full shader" writes
// the rest of the raymarcher into the editor.

const float TWIST = 1.5;    // [0, 3] how far the ribs wind round
const float RIBS = 9.0;     // [5, 14]
const float OPENING = 0.55; // [0.1, 0.7] the share of the shell that is cut away
const vec3 GLAZE = vec3(0.01, 0.26, 0.3); // color

// The camera looks at the origin, so the piece is raised to be centred there.
const float LIFT = 0.22;

// Like max, but with a rounded edge: keeps what is inside both shapes.
float carve(float a, float b, float rounding) {
    float overlap = max(rounding - abs(a - b), 0.0);
    return max(a, b) + overlap * overlap / (4.0 * rounding);
}

float cage(vec3 p) {
    float shell = abs(length(p) - 1.0) - 0.05;

    // The angle round the upright axis, wound by height, and folded into one rib.
    float wedge = 6.2832 / floor(RIBS);
    float angle = atan(p.z, p.x) + TWIST * p.y + 0.2 * iTime;
    float across = abs(mod(angle, wedge) - 0.5 * wedge) - 0.5 * wedge * (1.0 - OPENING);

    // Winding stretches space, so the distance is shortened to stay safe.
    float radius = min(length(p.xz), 1.1);
    float rib = across * radius / length(vec2(1.0, TWIST * radius));
    return carve(shell, rib - 0.12 * smoothstep(0.8, 1.0, abs(p.y)), 0.06);
}

float pearl(vec3 p) {
    return length(p - vec3(0.0, 0.1 * sin(iTime), 0.0)) - 0.56;
}

float plinth(vec3 p) {
    vec2 q = vec2(length(p.xz) - 0.95, abs(p.y + 1.25) - 0.17);
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - 0.04;
}

float map(vec3 p) {
    p.y -= LIFT;
    float ground = p.y + 1.3;
    return min(min(cage(p), pearl(p)), min(plinth(p), ground));
}

vec3 albedo(vec3 p) {
    p.y -= LIFT;
    if (p.y < -1.295 || length(p.xz) > 2.0) return vec3(0.3, 0.16, 0.11);
    if (plinth(p) < cage(p) && p.y < -1.0) return vec3(0.62, 0.54, 0.46);
    if (length(p) < 0.8) return vec3(2.4, 0.3, 0.04); // past 1, it seems to glow
    return mix(vec3(0.9, 0.62, 0.25), GLAZE, smoothstep(0.99, 1.01, length(p)));
}
