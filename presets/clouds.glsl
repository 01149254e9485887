// Above the clouds (gallery 5)
// A volume has no surface: the ray goes through it, gathering light.
//
// At each step the cloud hides a share of what lies behind, and adds its own
// light. That light depends on how much cloud stands between it and the sun,
// which two more samples estimate. The ray takes long strides through clear
// air, and stops as soon as nothing behind could show.

const float BILLOW = 1.0;  // [0.4, 1.4] how high the clouds tower
const float DENSITY = 9.0; // [2.5, 14] from mist to cream
const float SUN = 0.11;    // [0.02, 0.6] its height, from dusk to day

const float FAR = 60.0;

vec3 sun;

// Roughly how deep a point lies in the cloud; negative in clear air.
// Each octave adds smaller puffs: the absolute value of a wave has round tops and sharp folds.
float depthAt(vec3 p, float octaves) {
    const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
    float banks = sin(0.31 * p.x + 1.3 * sin(0.17 * p.z)) * sin(0.27 * p.z + sin(0.21 * p.x));
    float depth = BILLOW * (1.25 * banks - 0.9) - p.y, size = 0.85 * BILLOW;
    depth -= 0.5 * max(p.y - 0.9 * BILLOW, 0.0); // The air thins out above.
    vec3 q = 0.75 * p;
    for (int i = 0; i < 6; i++) {
        q = TWIST * q + 0.04 * iTime;
        float share = min(octaves - float(i), 1.0);
        depth += size * share * (abs(dot(sin(q), cos(0.83 * q.yzx))) - (i == 0 ? 0.0 : 0.7));
        q *= 2.25;
        size *= 0.47;
        // The finer octaves cannot bring a far point into the cloud.
        if (float(i + 1) >= octaves || depth < -1.8 * size - 0.1) break;
    }
    return depth;
}

vec3 sunlight() {
    return mix(vec3(1.0, 0.36, 0.12), vec3(1.0, 0.86, 0.68), smoothstep(0.0, 0.55, SUN));
}

vec3 sky(vec3 ray) {
    float up = max(ray.y, 0.0), towards = max(dot(ray, sun), 0.0), day = smoothstep(0.05, 0.6, SUN);
    vec3 high = mix(vec3(0.025, 0.07, 0.22), vec3(0.03, 0.17, 0.65), day);
    vec3 low = mix(vec3(0.7, 0.33, 0.3), vec3(0.7, 0.85, 1.1), day);
    vec3 color = mix(high, low, exp(-7.0 * up));
    return color + sunlight() * (0.9 * pow(towards, 7.0) * exp(-5.0 * up) + 1.6 * pow(towards, 120.0));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / min(iResolution.y, iResolution.x);
    float grain = fract(dot(fragCoord, vec2(0.7549, 0.5698)));
    sun = normalize(vec3(0.42, SUN, 0.9));

    float top = 2.2 * BILLOW;
    vec3 eye = vec3(2.0 * sin(0.05 * iTime), top + 0.6, 3.0 + 0.45 * iTime);
    vec3 ray = normalize(vec3(uv.x, uv.y - 0.36, 2.0));
    vec3 haze = sky(ray);

    // Cloud scatters most light onwards, so it shines when seen against the sun.
    float onwards = 1.6 - 0.9 * SUN + 2.6 * pow(max(dot(ray, sun), 0.0), 9.0);

    vec3 color = vec3(0.0);
    float clear = 1.0, t = (eye.y - top) / max(-ray.y, 1e-4);
    t += grain * (0.03 + 0.007 * t);
    if (t < FAR) {
        for (int i = 0; i < 90; i++) {
            vec3 p = eye + ray * t;
            float stride = 0.04 + 0.011 * t, octaves = clamp(8.0 - 0.95 * log2(t + 1.0), 2.0, 6.0);
            float depth = depthAt(p, octaves);
            if (depth > 0.0) {
                // By Beer's law, light dies away exponentially with the cloud that it crosses.
                float thickness = DENSITY * stride;
                float hidden = 1.0 - exp(-thickness * smoothstep(0.0, 0.1 + 0.2 * thickness, depth));

                // Discounting how far the last stride overshot keeps the steps from showing as rings.
                float between = 0.0, overshoot = min(depth, 2.0 * stride);
                for (int j = min(iFrame, 0); j < 2; j++) {
                    vec3 sunward = p + (sun + vec3(0.0, 0.25, 0.0)) * (j == 0 ? 0.2 : 1.0);
                    float above = depthAt(sunward, j == 0 ? min(octaves, 5.0) : 2.0);
                    between += (j == 0 ? 3.2 : 1.5) * max(above - overshoot + 0.24 + 0.2 * SUN, 0.0);
                }
                between *= 0.5 + 0.08 * DENSITY;
                vec3 light = sunlight() * onwards * (exp(-1.6 * between) + 0.12 * exp(-0.35 * between));

                // The blue of the sky reaches the tops best, and distance fades all into haze.
                float height = smoothstep(-2.0, 1.5, p.y / BILLOW);
                vec3 blue = mix(vec3(0.025, 0.035, 0.1), vec3(0.15, 0.19, 0.42), height);
                light += (0.6 + SUN) * blue * (0.55 + 0.6 * exp(-3.0 * (depth - overshoot) - 0.25));
                color += clear * hidden * mix(light, haze, smoothstep(0.0, FAR, t));
                clear *= 1.0 - hidden;
            }
            t += max(stride, -0.45 * depth);
            if (clear < 0.02 || t > FAR) break;
        }
    }
    vec3 disc = 12.0 * sunlight() * smoothstep(0.9995, 0.9998, dot(ray, sun));
    color = clear < 0.02 ? color / (1.0 - clear) : color + clear * (haze + disc);

    fragColor = vec4(pow(1.0 - exp(-1.2 * color), vec3(1.0 / 2.2)) + (grain - 0.5) / 255.0, 1.0);
}
