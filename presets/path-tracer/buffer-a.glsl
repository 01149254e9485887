// Adds one path of light to each pixel's average. Alpha counts the paths.
// The bottom row holds notes, from which the next frame can tell a change.

const float APERTURE = 0.09;  // [0, 0.3] a wider lens blurs what is out of focus
const float ROUGHNESS = 0.14; // [0, 0.6] of the gold
const float LAMP_SIZE = 0.36; // [0.2, 0.6] a larger lamp casts softer shadows
const int BOUNCES = 6;        // [4, 10]
const vec3 LACQUER = vec3(0.8, 0.025, 0.01); // color

const float PI = 3.14159265;
const vec3 LAMP = normalize(vec3(-0.75, 0.72, -0.42));
const int GROUND = 0, GLASS = 1, GOLD = 2, RED = 3, WHITE = 4;

// Four random numbers, by the PCG hash of Jarzynski and Olano.
vec4 random(uvec4 v) {
    v = v * 1664525u + 1013904223u;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16u;
    v.x += v.y * v.w, v.y += v.z * v.x, v.z += v.x * v.y, v.w += v.y * v.z;
    return vec4(v >> 8u) / 16777216.0;
}

// A direction at the given cosine from an axis, turned around it by a part of a circle.
vec3 around(vec3 axis, float cosine, float turn) {
    vec3 side = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec2 across = sqrt(max(1.0 - cosine * cosine, 0.0)) * vec2(cos(2.0 * PI * turn), sin(2.0 * PI * turn));
    return cosine * axis + across.x * side + across.y * cross(axis, side);
}

struct Hit { float t; vec3 centre; int material; };

// A ball that rests on the ground. Balls need no marching: a quadratic gives the hit.
void ball(inout Hit hit, vec3 from, vec3 ray, float x, float z, float radius, int material) {
    vec3 centre = vec3(x, radius, z), offset = centre - from;
    float along = dot(offset, ray), square = along * along - dot(offset, offset) + radius * radius;
    float depth = sqrt(max(square, 0.0)), t = along > depth ? along - depth : along + depth;
    if (square > 0.0 && t > 0.0 && t < hit.t) hit = Hit(t, centre, material);
}

Hit scene(vec3 from, vec3 ray) {
    Hit hit = Hit(ray.y < -1e-4 ? -from.y / ray.y : 1e5, vec3(0.0), GROUND);
    ball(hit, from, ray, -0.15, 0.35, 0.85, GLASS);
    ball(hit, from, ray, 1.65, -1.15, 1.0, GOLD);
    ball(hit, from, ray, -1.95, -0.35, 0.62, RED);
    ball(hit, from, ray, -1.25, 1.45, 0.24, GOLD);
    ball(hit, from, ray, 1.95, 0.9, 0.33, WHITE);
    ball(hit, from, ray, 0.85, 2.0, 0.17, RED);
    ball(hit, from, ray, -1.5, -3.6, 0.55, WHITE);
    return hit;
}

// A warm round lamp in a dim sky, with a softer light behind the viewer.
vec3 sky(vec3 ray) {
    vec3 light = mix(vec3(0.025, 0.04, 0.07), vec3(0.5, 0.42, 0.4), max(ray.y, 0.0));
    light += vec3(1.3, 1.4, 1.6) * smoothstep(0.7, 0.9, dot(ray, vec3(0.5, 0.55, 0.67)));
    if (dot(ray, LAMP) > cos(LAMP_SIZE)) light += vec3(1.6, 1.2, 0.8) / (1.0 - cos(LAMP_SIZE));
    return light;
}

vec3 paintOf(int material, vec3 p) {
    if (material == RED) return LACQUER;
    if (material == GOLD) return vec3(0.9, 0.55, 0.15);
    if (material == WHITE) return vec3(0.85, 0.8, 0.72);
    float tile = sin(3.0 * (p.x + p.z)) * sin(3.0 * (p.x - p.z));
    vec3 paint = tile > 0.0 ? vec3(0.26, 0.33, 0.34) : vec3(0.035, 0.13, 0.19);
    return paint / (1.0 + 0.003 * dot(p, p) * dot(p, p)) + vec3(0.004, 0.012, 0.03);
}

vec3 trace(vec3 from, vec3 ray, vec4 dice, uvec3 seed) {
    vec3 carried = vec3(1.0);
    bool scattered = false;
    for (int bounce = 0; bounce < BOUNCES; bounce++) {
        Hit hit = scene(from, ray);
        if (hit.t >= 1e5) break;
        from += ray * hit.t;
        vec3 normal = hit.material == GROUND ? vec3(0, 1, 0) : normalize(from - hit.centre);
        bool inside = dot(normal, ray) > 0.0;
        if (inside) normal = -normal;

        // Once scattered, a path takes gold and lacquer for matte, which spares a lot of noise.
        // Schlick's formula: every smooth surface is a mirror at a glancing angle.
        float mirror = 0.04 + 0.96 * pow(clamp(1.0 + dot(normal, ray), 0.0, 1.0), 5.0);
        if (hit.material == GOLD && !scattered) {
            carried *= mix(vec3(1.0, 0.58, 0.16), vec3(1.0), mirror);
            float tilt = inversesqrt(1.0 + ROUGHNESS * ROUGHNESS * dice.x * dice.z);
            ray = reflect(ray, around(normal, tilt, dice.y));
            ray -= 2.0 * min(dot(ray, normal), 0.0) * normal;
        } else if (hit.material != GROUND && !scattered && dice.z < mirror) {
            ray = reflect(ray, normal);
        } else if (hit.material == GLASS) {
            vec3 bent = refract(ray, normal, inside ? 1.5 : 1.0 / 1.5);
            ray = bent == vec3(0.0) ? reflect(ray, normal) : bent;
            if (inside) carried *= exp(-hit.t * vec3(0.16, 0.02, 0.04));
        } else {
            // Matte paint. Half of the paths aim at the lamp, and the weight makes up for the favour.
            bool aims = dice.w < 0.5;
            ray = around(aims ? LAMP : normal, aims ? mix(1.0, cos(LAMP_SIZE), dice.x) : sqrt(dice.x), dice.y);
            float fair = max(dot(ray, normal), 0.0) / PI;
            float aimed = step(cos(LAMP_SIZE), dot(ray, LAMP)) / (2.0 * PI * (1.0 - cos(LAMP_SIZE)));
            if (fair == 0.0) return vec3(0.0);
            carried *= paintOf(hit.material, from) * 2.0 * fair / (fair + aimed);
            scattered = true;
        }
        from += 0.001 * normal * sign(dot(ray, normal));
        dice = random(uvec4(seed, bounce + 1));
        if (bounce == BOUNCES - 1) return vec3(0.0);
    }
    // The cap trades a little light for far fewer sparks.
    return min(carried * sky(ray), 14.0);
}

vec4 note(int index) { return texelFetch(iChannel0, ivec2(index, 0), 0); }

// Most pixels of the bottom row are scouts. Each follows the same path in every
// frame, so one that finds another light than before has seen an edit of the scene.
float alarmedScouts() {
    float alarms = 0.0;
    for (int scout = 4; scout < 516; scout++) alarms += note(min(scout, int(iResolution.x) - 1)).a;
    return alarms;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // Four pixels note the view, the settings and the scouts' alarm.
    vec4 view = note(0);
    vec2 turned = iMouse.z > 0.0 && view.z > 0.0 ? (iMouse.xy + 1.0 - view.zw) / iResolution.y : vec2(0.0);
    view.xy = vec2(view.x - 3.0 * turned.x, clamp(view.y - 2.0 * turned.y, -0.2, 1.1));
    view.zw = iMouse.z > 0.0 ? iMouse.xy + 1.0 : vec2(0.0);
    vec4 settings = vec4(APERTURE, ROUGHNESS, LAMP_SIZE, BOUNCES);
    vec4 looks = vec4(LACQUER, iResolution.x + 1.618 * iResolution.y);
    if (fragCoord.y < 1.0 && fragCoord.x < 4.0) {
        fragColor = fragCoord.x < 1.0 ? view : fragCoord.x < 2.0 ? settings : looks;
        if (fragCoord.x > 3.0) fragColor = vec4(alarmedScouts());
        return;
    }
    bool changed = length(turned) + distance(settings, note(1)) + distance(looks, note(2)) + note(3).x > 1e-4;
    vec4 before = changed ? vec4(0.0) : texelFetch(iChannel0, ivec2(fragCoord), 0);

    bool isScout = fragCoord.y < 1.0;
    int frame = isScout ? 0 : iFrame;
    vec2 pixel = isScout ? fract(fragCoord.x * vec2(0.754878, 0.56984)) * iResolution.xy : fragCoord;

    // Irrational strides spread a pixel's first choices more evenly than chance would.
    float count = float(frame % 4096);
    vec4 lens = fract(random(uvec4(fragCoord, 0, 98)) + count * sqrt(vec4(2, 3, 7, 11)));
    vec4 dice = fract(random(uvec4(fragCoord, 0, 99)) + count * vec4(0.754878, 0.56984, 0.605551, 0.618034));

    // The ray leaves from a random point of the lens, towards the plane that is in focus.
    float pitch = 0.3 + view.y;
    vec3 back = vec3(sin(view.x) * cos(pitch), sin(pitch), cos(view.x) * cos(pitch));
    vec3 right = vec3(cos(view.x), 0.0, -sin(view.x)), up = cross(back, right);
    vec2 uv = (2.0 * (pixel + lens.xy - 0.5) - iResolution.xy) / min(iResolution.y, 0.65 * iResolution.x);
    vec3 eye = vec3(0.05, 0.62, 0.0) + 8.0 * back;
    vec3 sharp = eye + 7.3 * (0.215 * (uv.x * right + uv.y * up) - back);
    eye += APERTURE * sqrt(lens.z) * (cos(2.0 * PI * lens.w) * right + sin(2.0 * PI * lens.w) * up);

    vec3 light = trace(eye, normalize(sharp - eye), dice, uvec3(fragCoord, frame));
    fragColor = vec4(mix(before.rgb, light, 1.0 / (before.a + 1.0)), before.a + 1.0);
    if (isScout) fragColor = vec4(light, !changed && distance(light, before.rgb) > 1e-3);
}
