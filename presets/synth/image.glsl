// Synth (gallery 8)
// A Sound tab plays a little piece, and each note falls into a lake.
//
// The picture cannot hear the sound. Both read one score, in Common, which says for any
// moment which note is due. So a light can start to fall before its note and touch the
// water just as it sounds: low notes on the left, high ones on the right.
// Click to hear it, then try another TUNE.

const float RIPPLE = 1.0; // [0, 3]
const float GLOW = 1.0;   // [0, 2.5]
const float DUSK = 0.75;  // [0, 1] from night to sunset

const vec3 EYE = vec3(0.0, 1.5, 0.0);
const vec2 MOON = vec2(0.3, 0.135);
const int RINGING = 12;
const int FALLING = 5;

vec3 colorOf(Note note) {
    vec3 end = note.side < 0.0 ? vec3(1.0, 0.08, 0.35) : vec3(0.08, 0.65, 1.0);
    return mix(vec3(1.0, 0.55, 0.15), end, smoothstep(0.1, 0.6, abs(note.side)));
}

// Where a note meets the water.
vec3 landing(int tick, Note note) {
    float depth = 3.6 + 4.0 * chance(7 * tick + 1);
    return vec3((0.5 * note.side + 0.14 * (chance(7 * tick) - 0.5)) * depth, 0.0, depth);
}

float ridge(float x) {
    float crags = 0.02 * sin(17.0 * x + sin(7.0 * x)) - 0.12 * abs(sin(3.1 * x));
    return 0.5 + 0.3 * sin(x) + 0.16 * sin(2.3 * x + 1.0) + crags;
}

// `at` is a direction's slope, to the right and upward. `blur` is the width of an edge.
vec3 sky(vec2 at, float blur, float pulse) {
    vec3 haze = mix(vec3(0.03, 0.08, 0.2), vec3(1.0, 0.3, 0.14), DUSK * DUSK);
    vec3 color = vec3(0.004, 0.008, 0.03) + vec3(0.05, 0.04, 0.16) * exp(-6.0 * at.y);
    color += haze * exp(-15.0 * at.y) * (0.5 + exp(-3.0 * (at.x + 0.15) * (at.x + 0.15)));

    vec2 cell = floor(at * 45.0);
    int star = int(cell.x) * 3 + int(cell.y) * 1009;
    vec2 spot = (cell + 0.2 + 0.6 * vec2(chance(star), chance(star + 1))) / 45.0;
    float shine = pow(chance(star + 2), 12.0) * (0.8 + 0.2 * sin(2.0 * iTime + float(star)));
    shine *= smoothstep(0.06, 0.25, at.y) * min(0.002 / blur, 1.0);
    color += shine * (1.0 - smoothstep(0.0, 0.003, distance(at, spot)));

    float fromMoon = distance(at, MOON);
    color += vec3(1.0, 0.8, 0.6) * 2.0 * (1.0 - smoothstep(-blur, blur, fromMoon - 0.028));
    color += vec3(1.0, 0.6, 0.45) * (0.22 + 0.25 * pulse) * exp(-20.0 * fromMoon);

    // Three ranges of hills, each nearer and darker, with mist at its foot.
    for (int range = 0; range < 3; range++) {
        float near = float(range);
        float top = ridge((7.0 - near) * at.x + 2.4 * near + 4.0) * (0.06 - 0.02 * near + 0.13 * at.x * at.x);
        vec3 hill = (vec3(0.04, 0.03, 0.1) + haze * (0.1 + 0.3 * exp(-50.0 * at.y))) * exp2(-1.4 * near);
        color = mix(hill, color, smoothstep(-blur, blur, at.y - top));
    }
    return color;
}

vec3 lake(vec3 ray, int now, float pixel, float pulse) {
    float reach = EYE.y / max(-ray.y, 0.001);
    vec2 at = (EYE + reach * ray).xz;
    // Waves too fine for a pixel fade out rather than flicker.
    float clarity = exp(-5.0 * pixel * reach * reach / EYE.y);

    vec2 slope = 0.005 * sin(vec2(3.0 * at.x + 2.0 * at.y, 7.0 * at.y + 2.0 * sin(at.x)) + iTime);
    vec3 light = vec3(0.0);
    for (int back = 0; back < RINGING; back++) {
        int tick = now - back;
        Note note = melody(tick);
        float age = iTime - float(tick) * TICK;
        float life = 1.0 - age / (float(RINGING) * TICK);
        vec2 away = at - landing(tick, note).xz;
        float radius = length(away) + 0.001;

        // A short train of waves spreads behind its front. Higher notes make finer ones.
        float behind = 0.75 * pow(age + 0.001, 0.7) - radius;
        float train = smoothstep(-0.04, 0.04, behind) * exp(-3.5 * abs(behind)) * note.strength * life * life;
        float phase = behind * (24.0 + 7.0 * note.side);
        slope += 0.06 * RIPPLE * train * cos(phase) * away / radius;

        float crest = mix(0.25, pow(max(sin(phase + 0.6), 0.0), 3.0), clarity);
        float flash = note.strength * life * exp(-3.0 * age) * 0.05 / (0.01 + radius * radius);
        light += colorOf(note) * (1.3 * train * crest + flash);
    }

    slope *= clarity;
    vec3 bounce = reflect(ray, normalize(vec3(-slope.x, 1.0, -slope.y)));
    float fresnel = 0.3 + 0.6 * pow(1.0 + ray.y, 5.0);
    vec3 mirrored = sky(vec2(bounce.x, abs(bounce.y)) / bounce.z, pixel + 0.03 * -ray.y, pulse);
    return vec3(0.002, 0.008, 0.018) + fresnel * mirrored + GLOW * light;
}

// A light with a tail above it, seen along the slope `at`. `flip` is -1 for its reflection.
float spark(vec2 at, vec3 position, float flip) {
    vec2 away = (at * position.z - vec2(position.x, flip * position.y - EYE.y)) * vec2(1.0, flip);
    float tail = exp(-away.x * away.x * 3000.0 - 2.5 * abs(away.y)) * smoothstep(0.0, 0.03, away.y);
    return 0.003 / (0.0005 + dot(away, away)) + 0.5 * tail;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = (fragCoord - 0.5 * iResolution.xy) / iResolution.y;
    vec2 at = 0.8 * uv - vec2(0.0, 0.1);
    float pixel = 0.8 / iResolution.y;

    int now = int(iTime / TICK);
    float pulse = drumStrength(now) * exp(-5.0 * (iTime - float(now & ~3) * TICK));
    vec3 color = at.y > 0.0 ? sky(at, pixel, pulse) : lake(normalize(vec3(at, 1.0)), now, pixel, pulse);

    for (int ahead = 1; ahead <= FALLING; ahead++) {
        int tick = now + ahead;
        Note note = melody(tick);
        float wait = (float(tick) - iTime / TICK) / float(FALLING);
        vec3 position = landing(tick, note) + vec3(0.0, 3.0 * wait * (1.6 - 0.6 * wait), 0.0);
        float seen = spark(at, position, 1.0) + 0.25 * spark(at, position, -1.0);
        color += GLOW * colorOf(note) * note.strength * seen * (1.0 - smoothstep(0.6, 1.0, wait));
    }

    color *= 1.0 - 0.5 * min(dot(uv, uv), 1.0);
    color = pow(1.0 - exp(-1.3 * color), vec3(1.0 / 2.2));
    // A grain of noise hides the steps in the sky.
    fragColor = vec4(color + (chance(int(fragCoord.x) + 4099 * int(fragCoord.y)) - 0.5) / 255.0, 1.0);
}
