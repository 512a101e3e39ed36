/* Teaching the first layer, whose rows are picked by lists of facts. learner.py does the rest.
 *
 * FACTS, WIDTH, BATCH and FIRST_ONE are given on the compiler's command line.
 */
#include <Python.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define HALF (WIDTH / 2)
#define STRIP 64 /* units that are taught together, so that a batch's errors stay in the cache */
#define EACH(i, n) for (int i = 0; i < (n); i++)

typedef int16_t Shorts __attribute__((vector_size(32), aligned(2), may_alias));
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));

static const float MEMORY = 0.999f, DECAY = 0.01f, LARGEST = 4;

static int16_t sums[BATCH][WIDTH] __attribute__((aligned(64)));
static float errors[WIDTH / STRIP][BATCH][STRIP] __attribute__((aligned(64)));
static uint16_t cases_with[FACTS][2 * BATCH + 32];
static int counts[FACTS];

static inline float held(int sum) {
    return fmaxf(0, fminf(1, sum * (1.0f / FIRST_ONE)));
}

/* The units of each case, from the rounded rows that the game plays by. */
void forward(PyObject *cases, const int16_t rows[FACTS][WIDTH], float units[BATCH][HALF]) {
    memset(counts, 0, sizeof counts);
    EACH(c, BATCH) {
        PyObject *list = PyList_GET_ITEM(cases, c);
        const uint16_t *facts = (const uint16_t *)PyByteArray_AS_STRING(list);
        const int size = PyByteArray_GET_SIZE(list) / 2;
        EACH(i, size) {
            int fact = facts[i];
            if (counts[fact] < 2 * BATCH) cases_with[fact][counts[fact]++] = c;
        }
        for (int at = 0; at < WIDTH; at += 128) {
            Shorts total[8] = {0};
            EACH(i, size) EACH(k, 8) total[k] += ((const Shorts *)(rows[facts[i]] + at))[k];
            EACH(k, 8) ((Shorts *)(sums[c] + at))[k] = total[k];
        }
        EACH(u, HALF) units[c][u] = held(sums[c][u]) * held(sums[c][HALF + u]);
    }
}

/* One step of RMSProp on each row that the batch used. `steps` counts them for each row.
 * The rows before `first` are left as they are. */
void backward(const float slopes[BATCH][HALF], float weights[restrict][FACTS][STRIP],
              float squares[restrict][FACTS][STRIP], float *steps, int16_t rows[restrict][WIDTH],
              float rate, int first) {
    static float unbias[FACTS];
    memset(counts, 0, first * sizeof *counts);
    EACH(c, BATCH) EACH(strip, WIDTH / STRIP) {
        const int at = strip * STRIP;
        const int16_t *own = sums[c] + at, *partner = sums[c] + (at + HALF) % WIDTH;
        const float *slope = slopes[c] + at % HALF;
        EACH(u, STRIP) {
            float error = slope[u] * held(partner[u]);
            errors[strip][c][u] = (own[u] > 0) & (own[u] < FIRST_ONE) ? error : 0;
        }
    }
    EACH(fact, FACTS) if (counts[fact]) unbias[fact] = 1 / (1 - powf(MEMORY, ++steps[fact]));
    EACH(strip, WIDTH / STRIP) EACH(fact, FACTS) {
        if (!counts[fact]) continue;
        Floats total[8] = {0};
        EACH(i, counts[fact]) EACH(k, 8) total[k] += ((Floats *)errors[strip][cases_with[fact][i]])[k];
        float slope[STRIP], *weight = weights[strip][fact], *square = squares[strip][fact];
        EACH(k, 8) ((Floats *)slope)[k] = total[k];
        EACH(u, STRIP) {
            square[u] += (1 - MEMORY) * (slope[u] * slope[u] + 1e-12f - square[u]);
            float step = slope[u] / sqrtf(square[u] * unbias[fact] + 1e-5f) + DECAY * weight[u];
            weight[u] = fmaxf(-LARGEST, fminf(LARGEST, weight[u] - rate * step));
            rows[fact][strip * STRIP + u] = (int16_t)(int)rintf(weight[u] * FIRST_ONE);
        }
    }
}
