// Follows one path of light back from the eye. Drivers inline every call, so `map` has few.

/** `pick` is what follows a call of `map` to give the distance. */
export const path = (pick: string): string => `const int MOST_BOUNCES = 48;
// A path's rays share its steps, so that no pixel takes long.
int stepsLeft = 3000;

// How far a ray goes in the air (side 1) or inside a shape (side -1). It has arrived within x + y * t of a surface.
// A ray that starts inside something, as one from the camera may, first goes through that.
float castRay(vec3 from, vec3 ray, float side, float far, vec2 tolerance, bool isInside) {
    float t = 0.0, last = 0.0;
    int steps = min(400, stepsLeft);
    while (steps-- > 0) {
        float d = side * map(from + ray * t)${pick}, near = tolerance.x + tolerance.y * t;
        stepsLeft--;
        isInside = isInside && d < near * 15.0;
        if (isInside) d = max(abs(d), t * 0.02 + far * 1e-4);
        else if (d < near && d < last) return t + d;
        last = d;
        t += max(d, near);
        if (t > far) break;
    }
    return isInside || stepsLeft <= 0 ? far : min(t, far);
}

// The gradient and the distance, from the corners of a small tetrahedron.
vec4 slopeAt(vec3 p, float spacing) {
    vec4 sum = vec4(0.0, 1e-12, 0.0, 0.0);
    vec3 corner = vec3(1.0);
    for (int i = 0; i < 4; i++) {
        sum += vec4(corner / spacing, 1.0) * map(p + corner * spacing)${pick};
        corner = i == 0 ? vec3(1.0, -1.0, -1.0) : corner.zxy;
    }
    return sum / 4.0;
}

// The material at which a ray ends. Where glass touches something opaque the field has no surface, so a ray that has
// gone from one into the other is shortened to where they meet.
Material materialOn(vec3 from, inout vec3 end, bool isInGlass, out bool isSeam) {
    Material found;
    vec3 at = end;
    isSeam = false;
    for (int i = 0; i < 14; i++) {
        Material m = materialAt(at);
        if (i == 0 || m.glass == 0.0) { found = m; end = at; }
        else from = at;
        isSeam = isSeam || isInGlass && m.glass == 0.0;
        if (!isSeam) break;
        at = 0.5 * (from + end);
    }
    if (isSeam) end = from;
    return found;
}

float sumOf(vec3 light) {
    return light.r + light.g + light.b;
}

// The light that comes back along a ray from the eye. Its depth is how far that first ray went.
vec3 radiance(vec3 from, vec3 ray, float far, float pixel, float scale, out float depth) {
    vec3 light = vec3(0.0), carried = vec3(1.0), tint = vec3(1.0);
    vec2 tolerance = vec2(2e-5 * scale, 0.1 * pixel);
    // The density with which the ray was picked, where the light was also aimed at.
    float side = 1.0, density = 0.0;
    // How widely the path has been spread so far, as a least roughness for what follows.
    float blur = 1e-4;
    // What the first surface passes on, since a path is dim only beside the rest of its pixel.
    float brightest = 1.0;
    bool isCaustic = false;
    for (int bounce = 0; bounce < MOST_BOUNCES; bounce++) {
        float t = castRay(from, ray, side, far, tolerance, bounce == 0);
        if (bounce == 0) depth = t;
        if (t >= far && (side > 0.0 || stepsLeft <= 0)) break;
        vec3 p = from + ray * t;
        float near = max(tolerance.x + tolerance.y * t, 1e-6 * length(p));
        if (bounce == 0) tolerance = vec2(min(near, 1e-3 * scale + 1e-6 * length(p)), 3e-4);
        vec4 slope = slopeAt(p, 2.0 * near);
        float steepness = max(length(slope.xyz), 1e-12);
        vec3 outward = slope.xyz / steepness;
        p -= outward * clamp(slope.w / steepness, -8.0 * near, 8.0 * near);
        bool isSeam;
        Material m = materialOn(from, p, side < 0.0, isSeam);
        vec3 normal = isSeam ? -ray : side * outward;
        // A sharp edge may give the normal of its far face.
        normal = normalize(normal - ray * max(dot(normal, ray) + 0.002, 0.0));
        vec3 lift = normal * 3.0 * near;

        if (side < 0.0) carried *= pow(tint + 1e-6, vec3(distance(from, p) / scale));
        if (side < 0.0 && !isSeam) { m.glass = 1.0; m.metal = 0.0; }
        else light += carried * m.emission;
        m.albedo = min(m.albedo, 1.0);

        mat3 axes = axesAround(normal);
        vec3 view = -ray * axes;
        // A gloss that is seen in a rough one is roughened too, so that it can find the lamps.
        float alpha = max(m.roughness * m.roughness, m.glass == 0.0 ? blur : 1e-4);
        isCaustic = blur > 0.05 && m.glass > 0.0;
        float ratio = side > 0.0 ? 1.0 / m.ior : m.ior;
        if (isSeam) ratio = 1.0;
        dimension = uint(8 * bounce + 8);
        Scattering s = scatter(m, view, alpha, ratio);
        float coat = reflectance(view.z, ratio);
        float glossOdds = sumOf(shineOf(m, view.z, coat));
        glossOdds /= glossOdds + (1.0 - m.metal) * (1.0 - coat) * mix(sumOf(m.albedo), 3.0, m.glass) + 1e-6;

        // Aim one ray at the light. Glass casts a shadow, which the paths that go through it fill in.
        vec3 aim = pickLight(), local = aim * axes, facet = normalize(view + local);
        float aimed = lightDensity(aim);
        if (side > 0.0 && local.z > 0.0 && aimed > 0.0) {
            float cosine = clamp(dot(view, facet), 1e-6, 1.0);
            float glossy = mirrorDensity(view, facet, alpha), matt = 2.0 * local.z / TAU;
            vec3 shine = shineOf(m, cosine, reflectance(cosine, ratio)) * (isCaustic ? 0.0 : unmasked(local.z, alpha));
            vec3 share = shine * glossy * shareOf(aimed, glossy * glossOdds) + s.matt * matt * shareOf(aimed, matt);
            if (sumOf(share) > 1e-5 * aimed && castRay(p + lift, aim, 1.0, far, tolerance, false) >= far)
                light += carried * share * aimedLight(p, aim) / aimed;
        }

        // Go on in one of the three ways, by their shares.
        vec2 choice = randomPair();
        float total = sumOf(s.gloss + s.matt) + 3.0 * s.through, chosen = choice.x * total;
        vec3 spread = inCone(-1.0, randomPair()) * 0.9999 + vec3(0.0, 0.0, 1.0), share = vec3(1.0);
        if (chosen < sumOf(s.matt)) {
            local = normalize(spread);
            share = s.matt;
            density = 2.0 * local.z / TAU;
            blur = 0.16;
            isCaustic = false;
        } else if (chosen < sumOf(s.matt + s.gloss) || s.through == 0.0) {
            local = s.mirrored;
            share = s.gloss;
            density = mirrorDensity(view, s.facet, alpha) * glossOdds;
            if (m.glass == 0.0) blur = max(blur, min(1.5 * m.roughness * m.roughness, 0.16));
        } else {
            local = refract(-view, s.facet, ratio);
            local = normalize(vec3(local.xy, min(-abs(local.z), -1e-3)));
            side = -side;
            tint = m.albedo;
            density = 0.0;
        }
        from = p + (local.z > 0.0 ? lift : -lift);
        ray = normalize(axes * local);
        carried *= share * total / max(sumOf(share), 1e-12);

        // Dim paths end early, and those that go on stand for them (Russian roulette).
        float strength = max(carried.r, max(carried.g, carried.b));
        if (bounce == 0) brightest = clamp(4.0 * strength, 1e-6, 1.0);
        float odds = min(strength / brightest * (bounce < 2 ? 8.0 : 1.5), 1.0);
        if (choice.y >= odds) return light;
        carried /= odds;
    }
    if (depth >= far) return vec3(0.0);
    float kept = density > 0.0 ? shareOf(density, lightDensity(ray)) : 1.0;
    vec3 lamps = isCaustic ? blurredLight(from, ray) : aimedLight(from, ray) * kept;
    return light + carried * (lamps + otherLight(from, ray));
}`;
