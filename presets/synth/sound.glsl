// mainSound returns the left and right speaker's position, from -1 to 1, for one sample.
// Nothing is remembered between samples, so each one adds up the notes that still ring.

const float BRIGHTNESS = 1.2; // [0, 4] from a flute to a bell
const float ECHO = 0.45;      // [0, 0.8]

// Counted in samples, since a float that holds minutes is too coarse for a clean tone.
float secondsSince(int tick, int samp) {
    return float(samp - tick * TICK_SAMPLES) / RATE;
}

// Frequency modulation: one sine bends another, strongly at first, which sounds like a struck bar.
float bell(float frequency, float age) {
    float phase = TAU * fract(frequency * age);
    float bend = BRIGHTNESS * (exp(-4.0 * age) * sin(phase) + 0.4 * exp(-22.0 * age) * sin(4.0 * phase));
    return sin(phase + bend) * exp(-2.6 * age) * smoothstep(0.0, 0.004, age);
}

vec2 bells(int samp) {
    vec2 sum = vec2(0.0);
    if (samp < 0) return sum;
    int now = samp / TICK_SAMPLES;
    for (int back = 0; back < 6; back++) {
        int tick = now - back;
        if (tick < 0) break;
        Note note = melody(tick);
        float age = secondsSince(tick, samp);
        float release = 1.0 - smoothstep(4.0, 6.0, age / TICK);
        vec2 pan = sqrt(0.5 + 0.35 * note.side * vec2(-1.0, 1.0));
        sum += pan * note.strength * release * bell(hertz(note.degree + 7), age);
    }
    return sum;
}

// A bar's chord swells, and fades into the next. The two sides are a little out of tune, which widens it.
vec2 chord(int bar, int samp) {
    float age = secondsSince(bar * BAR, samp);
    float ticks = age / TICK;
    vec2 pad = vec2(0.0);
    for (int voice = 0; voice < 3; voice++) {
        float detune = 0.002 * (float(voice) - 0.7);
        vec2 phase = TAU * fract(hertz(root(bar) + 2 * voice) * age * (1.0 + vec2(detune, -detune)));
        pad += sin(phase + 0.5 * sin(phase));
    }
    pad *= smoothstep(0.0, 3.0, ticks) * (1.0 - smoothstep(6.5, 10.0, ticks));

    float phase = TAU * fract(hertz(root(bar) - 7) * age);
    float bass = sin(phase + 0.7 * exp(-2.0 * age) * sin(phase)) * exp(-0.5 * age);
    bass *= smoothstep(0.0, 0.02, age) * (1.0 - smoothstep(7.0, 8.0, ticks));
    return 0.045 * pad + 0.15 * bass;
}

// The drum is a sine that drops in pitch. The shaker is noise, less its last sample to keep only the hiss.
float drums(int samp) {
    int now = samp / TICK_SAMPLES;
    float age = secondsSince(now & ~3, samp);
    float drum = sin(TAU * (48.0 * age + 2.5 * (1.0 - exp(-30.0 * age)))) * exp(-11.0 * age);
    age = secondsSince(now, samp);
    float shaker = (chance(samp) - chance(samp - 1)) * exp(-45.0 * age) * smoothstep(0.0, 0.01, age);
    return 0.22 * drum * drumStrength(now) + (now >= 8 * BAR ? 0.03 * float(now & 1) * shaker : 0.0);
}

vec2 mainSound(int samp, float time) {
    // An echo is the same music, earlier. Each one swaps sides.
    vec2 sum = vec2(0.0);
    for (int echo = 3; echo >= 0; echo--) {
        sum = ECHO * sum.yx + 0.2 * bells(samp - echo * TICK_SAMPLES * 3 / 2);
    }

    int bar = samp / TICK_SAMPLES / BAR;
    sum += chord(bar, samp) + drums(samp);
    if (bar > 0) sum += chord(bar - 1, samp);

    // tanh rounds off what would clip. A Sound tab lasts three minutes.
    return tanh(sum) * (1.0 - smoothstep(172.0, 180.0, time));
}
