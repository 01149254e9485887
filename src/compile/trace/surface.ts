// How a surface scatters light. The three shares of a white surface add up to exactly one, so no energy is lost or made.

/** Random numbers, and directions made of them. */
export const RANDOM = `uint pixelSeed, dimension, reversedIndex;

uint hashed(uint x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

// A rank-1 lattice whose points each pixel and each call takes in another order (Burley, 2020).
vec2 randomPair() {
    uint seed = hashed(pixelSeed + 0x9e3779b9u * ++dimension), x = reversedIndex + seed;
    x ^= x * 0x6c50b47cu;
    x ^= x * 0xb82f1e52u;
    x ^= x * 0xc7afe638u;
    x ^= x * 0x8d22f6e6u;
    return vec2(uvec2(x, x * 182667u + hashed(seed)) >> 8) / 16777216.0;
}

vec2 onCircle(float turns) {
    return vec2(cos(TAU * turns), sin(TAU * turns));
}

// Axes whose z is this direction (Duff and others, 2017).
mat3 axesAround(vec3 z) {
    float s = z.z < 0.0 ? -1.0 : 1.0, a = -1.0 / (s + z.z), b = z.x * z.y * a;
    return mat3(1.0 + s * z.x * z.x * a, s * b, -s * z.x, b, s + z.y * z.y * a, -z.y, z);
}

// Evenly over the directions whose z is at least this.
vec3 inCone(float least, vec2 u) {
    float z = mix(1.0, least, u.x);
    return vec3(onCircle(u.y) * sqrt(max(1.0 - z * z, 0.0)), z);
}

// The share that one of two ways to pick a direction keeps, by their densities (Veach's power heuristic).
float shareOf(float own, float other) {
    float ratio = other / max(own, 1e-12);
    return 1.0 / (1.0 + min(ratio * ratio, 1e12));
}`;

/** Directions are in the surface's own axes, where z is the normal. `view` points away from it. */
export const SURFACE = `// Of the GGX microfacets, the share that is seen from a direction at this height.
float unmasked(float z, float alpha) {
    return z <= 0.0 ? 0.0 : 2.0 * z / (z + sqrt(mix(alpha * alpha, 1.0, z * z)));
}

// A facet, chosen by how much of it is in view (Dupuy and Benyoub, 2023).
vec3 visibleFacet(vec3 view, float alpha, vec2 u) {
    vec3 stretched = normalize(vec3(view.xy * alpha, view.z)), sum = inCone(-stretched.z, u) + stretched;
    return normalize(vec3(sum.xy * alpha, max(sum.z, 1e-7)));
}

// How densely such facets of this direction mirror the view.
float mirrorDensity(vec3 view, vec3 facet, float alpha) {
    float spread = dot(facet.xy, facet.xy) / alpha + alpha * facet.z * facet.z;
    return unmasked(view.z, alpha) / (2.0 * TAU * view.z * spread * spread);
}

// Fresnel's law. The ratio is the index on this side over that on the other.
float reflectance(float cosine, float ratio) {
    // In this order, rounding leaves a ratio of one with no gloss at grazing angles.
    float other = sqrt(max((1.0 - ratio * ratio) + ratio * ratio * cosine * cosine, 0.0));
    vec2 near = vec2(ratio * cosine, cosine), far = vec2(other, ratio * other), r = (near - far) / (near + far);
    return 0.5 * dot(r, r);
}

vec3 shineOf(Material m, float cosine, float coat) {
    return mix(vec3(coat), mix(m.albedo, vec3(1.0), pow(1.0 - cosine, 5.0)), m.metal);
}

struct Scattering {
    vec3 facet, mirrored;
    // The shares of the light that is mirrored, spread evenly and let through.
    vec3 gloss, matt;
    float through;
};

Scattering scatter(Material m, vec3 view, float alpha, float ratio) {
    vec3 facet = visibleFacet(view, alpha, randomPair()), mirrored = reflect(-view, facet);
    float cosine = clamp(dot(view, facet), 1e-6, 1.0), coat = reflectance(cosine, ratio);
    float escapes = unmasked(mirrored.z, alpha), rest = (1.0 - m.metal) * (1.0 - coat);
    vec3 shine = shineOf(m, cosine, coat);
    // Light that another facet is in the way of is mirrored again, and leaves in any direction.
    vec3 matt = m.albedo * rest * (1.0 - m.glass) + shine * mix(vec3(1.0), shine, m.metal) * (1.0 - escapes);
    return Scattering(facet, mirrored, shine * escapes, matt, rest * m.glass);
}`;
