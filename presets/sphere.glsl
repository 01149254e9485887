// Light on a sphere (course 4)
// Diffuse and ambient light on a sphere.
//
// Each pixel sends a ray, which steps by the distance to the surface until it arrives.

const float RADIUS = 1.0; // [0.3, 1.5]

float map(vec3 p) {
    return length(p) - RADIUS;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 ray = normalize(vec3((2.0 * fragCoord - iResolution.xy) / iResolution.y, -2.0));
    vec3 p = vec3(0.0, 0.0, 4.0);
    for (int i = 0; i < 48 && p.z > -20.0; i++) p += ray * map(p);
    vec2 e = vec2(0.001, 0.0);
    vec3 n = normalize(vec3(map(p + e.xyy), map(p + e.yxy), map(p + e.yyx)) - map(p));
    float light = 0.1 + max(dot(n, normalize(vec3(cos(iTime), 1.0, 1.0))), 0.0);
    fragColor = vec4(sqrt(map(p) < 0.01 ? light * vec3(0.9, 0.3, 0.2) : vec3(0.02, 0.03, 0.06)), 1.0);
}
