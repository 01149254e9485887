// The score. The Sound tab plays it and the Image tab draws it.

const float TEMPO = 84.0; // [50, 140] beats a minute
const int KEY = 2;        // [-5, 7] semitones above C major
const int TUNE = 3;       // [1, 32] each number is another melody

const float TAU = 6.2831853;
const float RATE = 44100.0;

// The piece moves in ticks of an eighth note, each a whole number of samples.
const int TICK_SAMPLES = int(RATE * 30.0 / TEMPO);
const float TICK = float(TICK_SAMPLES) / RATE;
const int BAR = 8;

// A number from 0 to 1 that looks random, the same on every machine.
float chance(int n) {
    uint bits = uint(n) * 2654435761u + 12345u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    bits = (bits ^ (bits >> 13)) * 3266489917u;
    return float(bits >> 8) / 16777216.0;
}

// Degrees count along the major scale, seven to an octave. Degree 0 is the key's note near middle C.
float hertz(int degree) {
    const int SEMITONES[7] = int[](0, 2, 4, 5, 7, 9, 11);
    int raised = degree + 35;
    int semitone = 12 * (raised / 7 - 5) + SEMITONES[raised % 7] + KEY;
    return 261.63 * exp2(float(semitone) / 12.0);
}

// The degree that a bar's chord stands on.
int root(int bar) {
    const int ROOTS[8] = int[](-2, -4, 0, -3, -2, -4, -6, -3);
    return ROOTS[bar & 7];
}

struct Note {
    int degree;
    float strength; // 0 is a rest
    float side; // from -1, left and low, to 1, right and high
};

// The melody climbs and falls through the chord. A two-bar figure comes four times, then a new one.
Note melody(int tick) {
    const int CHORD[7] = int[](0, 2, 4, 7, 8, 9, 11);
    int place = tick & 15;
    int figure = 997 * TUNE + 32 * (tick >> 6) + 2 * place;
    float arch = 0.5 - 0.5 * cos(TAU * float(place) / 16.0);
    int degree = root(tick >> 3) + CHORD[int(3.9 * arch + 3.0 * chance(figure))];
    bool onBeat = (tick & 3) == 0;
    float strength = onBeat ? 1.0 : 0.7 * step(0.3, chance(figure + 1));
    return Note(degree, strength, clamp(float(degree - 3) / 7.0, -1.0, 1.0));
}

// The drum joins in the fifth bar, twice a bar.
float drumStrength(int tick) {
    return tick >= 4 * BAR ? 1.0 : 0.0;
}
