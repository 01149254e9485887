// Materials (gallery 2)
// Gold, chrome and lacquer, with soft shadows, occlusion and reflections.
//
// Three more questions to the same map make shapes look real. How closely does
// the way to the sun pass a shape? That is the soft shadow. How much room is
// there above the surface? That is the occlusion. And what does the ray meet if
// it bounces on? Turn each of them down to see what it adds.

const float SOFTNESS = 0.16; // [0.03, 0.4] of the shadows
const float OCCLUSION = 0.9; // [0, 1] darkens creases and corners
const float POLISH = 1.0;    // [0, 1] from matte to mirror
const float SUN = -0.9;      // [-2, 2] its angle around the scene

const vec3 LACQUER = vec3(0.0, 0.24, 0.29); // color
const vec3 ROOM = vec3(0.8, 0.27, 0.17);    // color

mat2 turn;
vec3 sun;
bool nearEdge; // Set when a ray passes an outline.

float plinth(vec3 p, float radius, float height) {
    vec2 q = vec2(length(p.xz) - radius, p.y - height) + 0.04;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - 0.04;
}

// The distances to the ring, the ball, the cube and their plinths.
vec4 shapes(vec3 p) {
    vec3 middle = p - vec3(0.0, 0.0, -0.4), left = p - vec3(-1.75, 0.0, 0.35), right = p - vec3(1.75, 0.0, 0.3);
    float plinths = min(plinth(middle, 0.85, 0.6), min(plinth(left, 0.7, 0.22), plinth(right, 0.75, 0.34)));
    middle.xz *= turn;
    right.xz = turn * right.xz;
    float ring = length(vec2(length(middle.xy - vec2(0.0, 1.52)) - 0.66, middle.z)) - 0.26;
    float ball = length(left - vec3(0.0, 0.84, 0.0)) - 0.62;
    float cube = length(max(abs(right - vec3(0.0, 0.83, 0.0)) - 0.33, 0.0)) - 0.16;
    return vec4(ring, ball, cube, plinths);
}

float map(vec3 p) {
    vec4 d = shapes(p);
    return min(min(d.x, d.y), min(d.z, d.w));
}

// Where a ray enters and leaves a box around all the shapes, grown by a margin.
vec2 bounds(vec3 from, vec3 ray, float margin) {
    vec3 middle = (vec3(0.0, 1.2, -0.1) - from) / ray, reach = (vec3(2.55, 1.3, 1.2) + margin) / abs(ray);
    vec3 near = middle - reach, far = middle + reach;
    return vec2(max(max(near.x, near.y), max(near.z, 0.02)), min(min(far.x, far.y), far.z));
}

float march(vec3 from, vec3 ray, float far, float pixel) {
    vec2 span = bounds(from, ray, 0.0);
    float t = span.x, end = min(span.y, far), last = 0.0, before = 0.0;
    if (t > end) return far;
    for (int i = 0; i < 70; i++) {
        float d = map(from + ray * t);
        if (last < pixel && last < before && d > last) nearEdge = true;
        before = last, last = d;
        t += d;
        if (d < 0.001 || t > end) break;
    }
    return t < end ? t : far;
}

vec3 normalAt(vec3 p) {
    vec3 slope = vec3(0.0);
    for (int i = min(iFrame, 0); i < 4; i++) {
        vec3 corner = vec3(ivec3(i, i >> 1, i ^ (i >> 1) ^ 1) & 1) * 2.0 - 1.0;
        slope += corner * map(p + 0.003 * corner);
    }
    return normalize(slope);
}

// Inigo Quilez's soft shadow: the narrowest angle by which the ray clears a shape.
float sunSeen(vec3 p, float grain) {
    vec2 span = bounds(p, sun, 4.0 * SOFTNESS);
    float seen = 1.0, t = span.x;
    if (t > span.y) return 1.0;
    for (int i = 0; i < 40; i++) {
        float d = map(p + sun * t);
        seen = min(seen, d / (SOFTNESS * t));
        t += max((0.6 + 0.3 * grain) * d, 0.03 + 0.02 * t);
        if (seen < -1.0 || t > span.y) break;
    }
    return smoothstep(-1.0, 1.0, seen);
}

// In the open, a point lifted off the surface is as far from everything as it was lifted.
float skySeen(vec3 p, vec3 normal) {
    float hidden = 0.0;
    for (int i = min(iFrame, 0); i < 3; i++) {
        float lift = 0.05 + 0.11 * float(i * i);
        vec3 q = p + lift * normal;
        hidden += clamp(1.0 - min(map(q), q.y) / lift, 0.0, 1.0);
    }
    return 1.0 - OCCLUSION * 0.33 * hidden;
}

// The walls, a dark ceiling and two windows: a mirror needs something to show.
vec3 room(vec3 ray) {
    vec3 light = mix(0.35 * ROOM * ROOM + 0.008, vec3(0.06, 0.05, 0.07), smoothstep(0.0, 0.7, ray.y));
    light += 0.8 * smoothstep(0.0, 1.0, ray.z) * smoothstep(-0.1, 0.5, ray.y);
    light += vec3(7.0, 6.2, 5.0) * smoothstep(0.86, 0.93, dot(ray, sun));
    return light + vec3(1.6, 2.1, 2.8) * smoothstep(0.8, 0.9, dot(ray, vec3(0.83, 0.42, 0.37)));
}

vec3 trace(vec3 from, vec3 ray, float pixel, float grain) {
    vec3 color = vec3(0.0), carried = vec3(1.0);
    for (int bounce = min(iFrame, 0); bounce < 3; bounce++) {
        float toFloor = ray.y < 0.0 ? min(from.y / -ray.y, 40.0) : 40.0;
        float t = march(from, ray, toFloor, pixel);
        if (t >= 40.0) break;
        vec3 p = from + ray * t;

        // A material is a matte colour, and the share of light that it mirrors head on.
        vec3 normal = vec3(0.0, 1.0, 0.0), paint = ROOM, mirror = vec3(0.04);
        float gloss = 0.9;
        if (t < toFloor) {
            normal = normalAt(p);
            vec4 d = shapes(p);
            float nearest = min(min(d.x, d.y), d.z);
            gloss = 1.0;
            if (d.w < nearest) paint = vec3(0.85, 0.74, 0.62), gloss = 0.0;
            else if (d.x == nearest) paint = vec3(0.9, 0.5, 0.1), mirror = vec3(0.95, 0.68, 0.24);
            else if (d.y == nearest) paint = vec3(0.45, 0.5, 0.55), mirror = vec3(0.85, 0.9, 0.95);
            else paint = LACQUER;
            if (dot(normal, ray) > -0.3 || nearest + d.w < pixel || p.y < pixel) nearEdge = true;
        }

        // Schlick's formula: at a glancing angle everything mirrors more.
        mirror = POLISH * gloss * mix(mirror, vec3(1.0), pow(clamp(1.0 + dot(normal, ray), 0.0, 1.0), 5.0));
        float lit = max(dot(normal, sun), 0.0);
        if (lit > 0.0) lit *= sunSeen(p + 0.01 * normal, grain);
        vec3 ambient = mix(0.7 * ROOM, vec3(0.3, 0.33, 0.5), 0.5 + 0.5 * normal.y) * skySeen(p, normal);
        vec3 matte = paint * (vec3(2.2, 1.9, 1.5) * lit + ambient) * (1.0 - max(mirror.r, mirror.b));

        // Far away, the floor fades into the walls.
        float haze = smoothstep(1.5, 11.0, length(p.xz));
        color += carried * mix(matte, room(ray), haze);
        carried *= mirror * (1.0 - haze);
        from = p + 0.003 * normal;
        ray += 2.0 * max(-dot(ray, normal), 0.0) * normal;
        if (carried.r < 0.02) return color;
    }
    return color + carried * room(ray);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float spin = 0.8 * cos(0.3 * iTime + 0.8), angle = 0.05 + 0.3 * sin(0.17 * iTime);
    turn = mat2(cos(spin), sin(spin), -sin(spin), cos(spin));
    sun = normalize(vec3(sin(SUN), 0.85, cos(SUN)));

    vec3 eye = vec3(8.0 * sin(angle), 2.6, 8.0 * cos(angle));
    vec3 forward = normalize(vec3(0.0, 0.95, 0.0) - eye);
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    float size = min(iResolution.y, 0.58 * iResolution.x);
    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));

    // One ray a pixel, and four more only along outlines.
    vec3 sum = vec3(0.0);
    float rays = 0.0;
    nearEdge = false;
    for (int i = min(iFrame, 0); i < 5; i++) {
        vec2 offset = i == 0 ? vec2(0.0) : 0.45 * cos(1.5708 * rays + vec2(0.46, 2.03));
        vec2 uv = (2.0 * (fragCoord + offset) - iResolution.xy) / size;
        vec3 ray = normalize(uv.x * right + uv.y * cross(right, forward) + 4.7 * forward);
        sum += 1.0 - exp(-trace(eye, ray, 3.0 / size, grain) * (1.3 - 0.16 * min(dot(uv, uv), 4.5)));
        rays++;
        if (!nearEdge) break;
    }
    fragColor = vec4(pow(sum / rays + 0.0004, vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
