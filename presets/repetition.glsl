// Endless hall (gallery 3)
// One arch and one lantern, repeated for ever at no extra cost.
//
// Before measuring a distance, wrap the point into a single cell with mod.
// Every cell then holds the same shape, so a hall without end costs as much as
// one bay of it. The cell's number is the only thing that tells them apart:
// here it gives each lantern its own colour and flicker.

const float SPACING = 3.0; // [2.2, 4.5] the width of one cell
const float PILLAR = 0.17; // [0.08, 0.3] its thickness
const float HAZE = 0.055;  // [0.035, 0.09]

const vec3 FLAME = vec3(1.0, 0.52, 0.18);  // color
const vec3 MIST = vec3(0.005, 0.07, 0.16); // color

const float SPRING = 1.9; // The height at which the arches start.
const float LANTERN = 2.05;
const float FAR = 60.0;

// The whole trick: the point's place within its cell, measured from the middle.
vec2 inCell(vec2 p) {
    return mod(p + 0.5 * SPACING, SPACING) - 0.5 * SPACING;
}

// The distances to the arches, the vault, the brass trim and the lantern.
vec4 shapes(vec3 p) {
    // Mirroring repeats too: one eighth of a cell is enough.
    vec2 q = abs(inCell(p.xz));
    q = vec2(min(q.x, q.y), max(q.x, q.y));
    float side = 0.5 * SPACING, beyond = length(vec2(q.x, max(p.y - SPRING, 0.0))) - side;

    float arch = length(max(abs(vec2(beyond, q.y - side)) - 0.6 * PILLAR, 0.0)) - 0.4 * PILLAR;
    vec2 trim = vec2(length(q - side) - 1.35 * PILLAR, min(abs(p.y - SPRING + 0.05) - 0.02, p.y - 0.1));
    float cord = length(vec3(q, min(p.y - LANTERN, 0.0))) - 0.006;
    float lantern = length(vec3(q, p.y - LANTERN)) - 0.13;
    return vec4(arch, -beyond, min(length(max(trim, 0.0)) - 0.04, cord), lantern);
}

float map(vec3 p) {
    vec4 d = shapes(p);
    return min(min(d.x, d.y), min(d.z, d.w));
}

// The hall repeats after 16 cells, so that the walk can start over unseen.
vec3 lanternColor(vec2 cell) {
    float chance = fract(dot(mod(cell, 16.0), vec2(0.7549, 0.5698)) * 3.0);
    vec3 color = mix(FLAME, FLAME * FLAME + vec3(0.1, 0.0, 0.03), chance * chance);
    return color * (1.0 + 0.12 * sin((1.5 + 2.0 * chance) * iTime + 40.0 * chance));
}

// Returns how far the ray goes, then the same for an edge that it only grazed,
// and how much of the pixel that edge covers. It gathers the lanterns' glow on the way.
vec3 march(vec3 from, vec3 ray, float far, float gone, float pixel, inout vec3 glow) {
    float t = 0.02, last = 1e3;
    vec2 edge = vec2(0.0);
    for (int i = 0; i < 90; i++) {
        float d = map(from + ray * t), width = pixel * (gone + t);
        if (edge.y == 0.0 && last < width && d > last && i > 1) edge = vec2(t - last, 1.0 - last / width);
        last = d;
        t += d;
        if (d < 0.1 * width || t > far) break;
    }
    t = min(t, far);

    // The haze is lit where the ray passes close to a lantern.
    vec2 stride = ray.xz / max(abs(ray.x), max(abs(ray.z), 1e-3));
    vec2 start = from.xz / SPACING;
    float ahead = abs(stride.x) > abs(stride.y) ? start.x * stride.x : start.y * stride.y;
    for (int i = 0; i < 6; i++) {
        vec2 cell = round(start + stride * (floor(ahead) + 1.0 + float(i) - ahead));
        vec3 to = vec3(cell.x * SPACING, LANTERN, cell.y * SPACING) - from;
        float along = dot(to, ray), miss = max(dot(to, to) - along * along, 0.0);
        float seen = smoothstep(-0.8, 0.0, t - along) * smoothstep(0.3, 1.5, along);
        seen *= 1.0 - smoothstep(2.0, 5.0, along / SPACING);
        glow += lanternColor(cell) * seen * max(0.035 / (miss + 0.012) - 0.06, 0.0);
    }
    return vec3(t, edge);
}

vec3 normalAt(vec3 p, float spread) {
    vec3 slope = vec3(0.0);
    for (int i = min(iFrame, 0); i < 4; i++) {
        vec3 corner = vec3(ivec3(i, i >> 1, i ^ (i >> 1) ^ 1) & 1) * 2.0 - 1.0;
        slope += corner * map(p + spread * corner);
    }
    return normalize(slope + 1e-7);
}

// `width` is how much of the surface one pixel sees. Patterns fade out before they get finer.
vec3 shade(vec3 p, float width) {
    vec4 d = shapes(p);
    if (d.w < width + 0.002) return 14.0 * lanternColor(round(p.xz / SPACING)) + 0.8;

    vec2 q = abs(inCell(p.xz));
    vec3 normal = vec3(0.0, 1.0, 0.0), paint = vec3(0.75, 0.62, 0.48);
    if (p.y < 0.0002) {
        float tile = (q.x + q.y) / SPACING - 0.5;
        paint = mix(vec3(0.09, 0.085, 0.085), vec3(0.004, 0.008, 0.012), smoothstep(-1.0, 1.0, tile / (1.5 * width + 1e-4)));
    } else {
        normal = normalAt(p, 0.002 + 0.5 * width);
        if (d.z < d.x) paint = vec3(0.6, 0.36, 0.1) * (p.y > LANTERN ? 0.01 : 1.0);
        else if (p.y > SPRING) {
            float stripe = cos(26.0 * atan(p.y - SPRING, min(q.x, q.y)));
            paint = mix(paint, vec3(0.32, 0.035, 0.015), smoothstep(-1.0, 1.0, stripe / (18.0 * width)));
        }
        paint = mix(paint, vec3(0.006, 0.04, 0.1), smoothstep(-2.0, 2.0, (min(d.x, d.z) - d.y) / width));
    }

    // Only the four nearest lanterns count, and each fades out before it is dropped.
    vec3 light = 0.3 * MIST + 0.004;
    for (int i = 0; i < 4; i++) {
        vec2 cell = floor(p.xz / SPACING) + vec2(i & 1, i >> 1);
        vec3 to = vec3(cell.x * SPACING, LANTERN, cell.y * SPACING) - p;
        float reach = 1.0 - smoothstep(0.6, 1.0, length(to.xz) / SPACING), away = dot(to, to);
        light += lanternColor(cell) * reach * max(dot(normal, to), 0.0) * 1.3 * SPACING * SPACING / (away * away);
    }
    float open = clamp(0.35 + 2.6 * map(p + 0.25 * normal), 0.0, 1.0);
    if (p.y >= 0.0002) open *= 1.0 - 0.85 * exp(-14.0 * p.y);
    return paint * light * open;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float size = min(iResolution.y, iResolution.x), pixel = 1.2 / size;
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / size;

    float yaw = 0.1 + 0.3 * sin(0.11 * iTime);
    vec3 from = vec3(-0.3 * cos(0.13 * iTime), 0.85, SPACING * mod(0.62 + 0.14 * iTime, 16.0));
    vec3 forward = normalize(vec3(sin(yaw), 0.06, cos(yaw)));
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), forward));
    vec3 ray = normalize(uv.x * right + uv.y * cross(forward, right) + 1.55 * forward);

    // The second round is the reflection in the polished floor, which fades with height.
    vec3 color = vec3(0.0);
    float carried = 1.0, gone = 0.0;
    for (int bounce = min(iFrame, 0); bounce < 2; bounce++) {
        float toFloor = ray.y < 0.0 ? min(from.y / -ray.y, FAR) : FAR;
        vec3 glow = vec3(0.0), seen = vec3(0.0);
        vec3 hit = march(from, ray, toFloor, gone, pixel, glow);
        float clear = 1.0;
        for (int i = min(iFrame, 0); i < 2; i++) {
            float t = hit[i], through = exp(-HAZE * HAZE * t * t);
            vec3 light = mix(2.5 * MIST, shade(from + ray * t, pixel * (gone + t)), through);
            seen = mix(seen, 1.0 - exp(-light), i == 0 ? 1.0 : hit.z);
            clear *= i == 0 ? through : 1.0 - hit.z;
            if (hit.z == 0.0) break;
        }
        float mirrored = hit.x == toFloor ? clear * (0.03 + 0.45 * pow(1.0 - abs(ray.y), 5.0)) : 0.0;
        if (bounce == 1) carried *= exp(-0.2 * hit.x * ray.y);
        color += carried * (1.0 - (1.0 - seen * (1.0 - mirrored)) * exp(-glow));
        carried *= mirrored;
        if (carried < 0.004) break;
        from += ray * hit.x;
        gone = hit.x;
        ray.y = -ray.y;
    }

    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));
    color *= 1.0 - 0.1 * min(dot(uv, uv), 5.0);
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
