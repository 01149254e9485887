// Mandelbulb (gallery 4)
// A fractal with no exact distance, marched by an estimate of one.
//
// Raise a point to a power, add the start, and repeat: the points that never
// fly away are the bulb (Daniel White and Paul Nylander, 2009). How fast a
// point escapes tells roughly how far away the surface is, and that is enough
// to march by. How close it came to the centre on the way picks its colour.

const float POWER = 7.0;  // [3, 12] more gives more lobes
const int DETAIL = 4;     // [2, 7] rounds of the formula
const float ZOOM = 1.0;   // [0.9, 2.2]

const vec3 TIPS = vec3(0.95, 0.4, 0.12);   // color
const vec3 FOLDS = vec3(0.4, 0.005, 0.04); // color

float phase;

// Returns the estimated distance, and the closest that the point came to the centre.
vec2 bulb(vec3 start) {
    vec3 z = start;
    float radius = length(z) + 1e-6, stretch = 1.0, closest = radius;
    for (int i = 0; i < DETAIL; i++) {
        // A power multiplies both angles and raises the length, as with complex numbers.
        float tilt = POWER * acos(clamp(z.y / radius, -1.0, 1.0)) + phase;
        float turn = POWER * atan(z.x, z.z + 1e-9);
        float grown = pow(radius, POWER - 1.0);
        stretch = POWER * grown * stretch + 1.0;
        z = start + grown * radius * vec3(sin(tilt) * sin(turn), cos(tilt), sin(tilt) * cos(turn));
        radius = length(z) + 1e-6;
        closest = min(closest, radius);
        if (radius > 2.0) break;
    }
    return vec2(0.5 * log(radius) * radius / stretch, closest);
}

// Where a ray enters and leaves the ball that holds the bulb. Nothing outside is marched.
vec2 bounds(vec3 from, vec3 ray) {
    float radius = pow(2.0, 1.0 / (POWER - 1.0)) + 0.1, along = -dot(from, ray);
    return along + vec2(-1.0, 1.0) * sqrt(max(along * along - dot(from, from) + radius * radius, 0.0));
}

// Sampling a whole pixel apart smooths away detail that could only shimmer.
vec3 normalAt(vec3 p, float spread) {
    vec3 slope = vec3(0.0);
    for (int i = min(iFrame, 0); i < 4; i++) {
        vec3 corner = vec3(ivec3(i, i >> 1, i ^ (i >> 1) ^ 1) & 1) * 2.0 - 1.0;
        slope += corner * bulb(p + spread * corner).x;
    }
    return normalize(slope + 1e-9);
}

float lampSeen(vec3 p, vec3 lamp) {
    float seen = 1.0, t = 0.015, end = bounds(p, lamp).y;
    for (int i = 0; i < 24; i++) {
        float d = bulb(p + lamp * t).x;
        seen = min(seen, 9.0 * d / t);
        t += max(d, 0.012);
        if (seen < 0.02 || t > end) break;
    }
    return smoothstep(0.02, 1.0, seen);
}

vec3 shade(vec3 p, vec3 ray, float pixel, mat3 camera) {
    vec3 normal = normalAt(p, 0.9 * pixel);
    float closest = bulb(p).y;
    vec3 paint = mix(FOLDS, TIPS, smoothstep(0.8, 1.0, 0.5 * (closest + length(p))));
    paint = mix(paint, vec3(0.9, 0.82, 0.7), 0.85 * smoothstep(0.96, 1.12, closest));
    float open = clamp(0.15 + bulb(p + 0.06 * normal).x / 0.045, 0.0, 1.0) * smoothstep(0.3, 1.0, closest);

    // A warm lamp above, a cold one behind, and a little of the sky.
    vec3 lamp = camera * normalize(vec3(-0.65, 0.65, -0.4)), rim = camera * normalize(vec3(0.9, -0.15, 0.25));
    float lit = max(dot(normal, lamp), 0.0);
    if (lit > 0.0) lit *= lampSeen(p + pixel * normal, lamp);
    float glint = pow(max(dot(normal, normalize(lamp - ray)), 0.0), 24.0);
    float backlit = max(dot(normal, rim), 0.0) * smoothstep(-0.3, 0.7, dot(p, rim));
    vec3 color = (paint + 0.45 * glint) * vec3(3.2, 2.6, 2.0) * lit;
    color += (paint + 0.01) * (0.1 + open) * mix(vec3(0.22, 0.08, 0.07), vec3(0.2, 0.24, 0.36), 0.5 + 0.5 * normal.y);
    return color + (0.4 + paint) * vec3(0.08, 1.0, 2.2) * backlit * open;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float size = min(iResolution.y, iResolution.x), lens = 2.5 * ZOOM;
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / size;
    phase = 0.5 * sin(0.15 * iTime);

    float angle = 0.4 + 0.07 * iTime;
    vec3 forward = -normalize(vec3(sin(angle), 0.75 + 0.3 * sin(0.09 * iTime), cos(angle)));
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    mat3 camera = mat3(right, cross(right, forward), forward);
    vec3 eye = -(2.85 + 2.6 / POWER) * forward, ray = camera * normalize(vec3(uv, lens));

    // A ray has landed once it is within half a pixel. One that misses keeps its nearest pass.
    vec2 span = bounds(eye, ray);
    float t = span.x, pixel = 2.0 / (size * lens), nearest = 1e3, nearestAt = t;
    if (span.x < span.y) {
        for (int i = 0; i < 100; i++) {
            float d = bulb(eye + ray * t).x, pixels = d / (pixel * t);
            if (pixels < nearest) nearest = pixels, nearestAt = t;
            t += d;
            if (pixels < 0.4 || t > span.y) break;
        }
    }

    vec2 fromHalo = uv / ZOOM - vec2(0.3, -0.05);
    vec3 color = vec3(0.002, 0.004, 0.012) + vec3(0.005, 0.07, 0.14) * exp(-1.1 * dot(fromHalo, fromHalo));
    float covered = t < span.y ? 1.0 : 1.0 - smoothstep(0.4, 1.3, nearest);
    if (covered > 0.0) {
        color = mix(color, 1.0 - exp(-shade(eye + ray * nearestAt, ray, pixel * nearestAt, camera)), covered);
    }

    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));
    fragColor = vec4(pow(color + 0.0003, vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
