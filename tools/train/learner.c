/* The arithmetic of training. The game and its facts come from the kernel, through selfplay.py.
 *
 * The value network learns, by Q(lambda), the winning chance and the points that follow each move.
 * The quick networks learn to choose as it does. Sizes are given on the compiler's command line.
 */
#include <Python.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

#define MAX_FACTS 64
#define MAX_MOVES 512
#define MAX_STEPS 256
#define EACH(i, n) for (int i = 0; i < (n); i++)

static const float LAMBDA = 0.75f;
static const float POINTS_WEIGHT = 3.0f; /* against the log loss of the winning chance */
static const float IMITATION_HEAT = 0.015f;

enum { CHANCE, POINTS };

typedef struct {
    float first[FACTS][HIDDEN];
    float second[HIDDEN][SECOND], second_bias[SECOND];
    float last[2][SECOND], last_bias[2];
    float padding[14]; /* so that the rows below start on a cache line */
    float quick[FAMILIES][FACTS][QUICK];
} Weights;

typedef struct {
    int size, items[MAX_FACTS];
} Facts;

typedef struct {
    float first[HIDDEN], second[SECOND], out[2];
} Pass;

typedef struct {
    int seat, decided;
    float banked, best[2];
    Facts position, move;
    Pass pass;
} Step;

Weights weights __attribute__((aligned(64)));
static Weights slope __attribute__((aligned(64))), mean, square;
static Step steps[MAX_STEPS];
static int step_count, updates;
double totals[4]; /* squared error and its count; the quick networks' regret and its count */

static float uniform(void) {
    static unsigned long long state = 88172645463325252ULL;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return ((state >> 41) + 0.5f) / (1 << 23);
}

static void read_facts(PyObject *list, Facts *facts) {
    facts->size = PyList_GET_SIZE(list);
    EACH(i, facts->size) facts->items[i] = PyLong_AsLong(PyList_GET_ITEM(list, i));
}

/* Layers are worked on sixteen units at a time, which the compiler keeps in registers. */
#define LANES 16
#define UNROLLED(i, width) _Pragma("GCC unroll 16") EACH(i, (width) / LANES)
#define INLINE static inline __attribute__((always_inline))
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));

INLINE void sum_rows(float *sum, const float *start, const float *rows, const Facts *facts,
                     const int width) {
    Lanes total[HIDDEN / LANES];
    UNROLLED(k, width) total[k] = start ? ((Lanes *)start)[k] : (Lanes){0};
    EACH(i, facts->size) {
        const Lanes *row = (Lanes *)(rows + facts->items[i] * width);
        UNROLLED(k, width) total[k] += row[k];
    }
    UNROLLED(k, width) ((Lanes *)sum)[k] = total[k];
}

INLINE void add_to_rows(float *rows, const float *change, const Facts *facts, const int width) {
    Lanes held[HIDDEN / LANES];
    UNROLLED(k, width) held[k] = ((Lanes *)change)[k];
    EACH(i, facts->size) {
        Lanes *row = (Lanes *)(rows + facts->items[i] * width);
        UNROLLED(k, width) row[k] += held[k];
    }
}

static int live_units(const float *units, int *live) {
    int count = 0;
    EACH(u, HIDDEN) live[count] = u, count += units[u] > 0;
    return count;
}

static void forward(const float *shared, const Facts *move, Pass *pass) {
    sum_rows(pass->first, shared, weights.first[0], move, HIDDEN);
    EACH(u, HIDDEN) pass->first[u] = fmaxf(pass->first[u], 0);
    Lanes sums[4][SECOND / LANES] = {0};
    for (int u = 0; u < HIDDEN; u += 4) {
#pragma GCC unroll 4
        EACH(j, 4) {
            const Lanes *row = (Lanes *)weights.second[u + j];
            UNROLLED(k, SECOND) sums[j][k] += pass->first[u + j] * row[k];
        }
    }
    Lanes *second = (Lanes *)pass->second;
    UNROLLED(k, SECOND) second[k] = sums[0][k] + sums[1][k] + sums[2][k] + sums[3][k];
    EACH(v, SECOND) pass->second[v] = fmaxf(pass->second[v] + weights.second_bias[v], 0);
    EACH(head, 2) {
        float out = weights.last_bias[head];
        EACH(v, SECOND) out += pass->second[v] * weights.last[head][v];
        pass->out[head] = out;
    }
    pass->out[CHANCE] = 1 / (1 + expf(-pass->out[CHANCE]));
}

static void backward(const Step *step, const float error[2]) {
    const Pass *pass = &step->pass;
    float second[SECOND], first[HIDDEN] = {0};
    int live[HIDDEN + 1], count = live_units(pass->first, live);
    EACH(head, 2) {
        slope.last_bias[head] += error[head];
        EACH(v, SECOND) slope.last[head][v] += error[head] * pass->second[v];
    }
    EACH(v, SECOND) {
        float back = error[0] * weights.last[0][v] + error[1] * weights.last[1][v];
        second[v] = pass->second[v] > 0 ? back : 0;
        slope.second_bias[v] += second[v];
    }
    EACH(i, count) {
        int u = live[i];
        float back = 0;
        EACH(v, SECOND) back += second[v] * weights.second[u][v];
        first[u] = back;
        Lanes *row = (Lanes *)slope.second[u];
        UNROLLED(k, SECOND) row[k] += pass->first[u] * ((Lanes *)second)[k];
    }
    add_to_rows(slope.first[0], first, &step->position, HIDDEN);
    add_to_rows(slope.first[0], first, &step->move, HIDDEN);
}

static int softmax(float *values, int count) {
    int best = 0;
    EACH(m, count) if (values[m] > values[best]) best = m;
    float top = values[best], total = 0;
    EACH(m, count) total += values[m] = expf(fmaxf(values[m] - top, -30));
    EACH(m, count) values[m] /= total;
    return best;
}

static void imitate(int family, const Facts *position, const Facts *moves, const float *values,
                    int count) {
    static float units[MAX_MOVES][QUICK];
    float shared[QUICK], shared_change[QUICK] = {0}, sign[QUICK], chosen[count], wanted[count];
    EACH(u, QUICK) sign[u] = u < QUICK / 2 ? 1 : -1;
    sum_rows(shared, NULL, weights.quick[family][0], position, QUICK);
    EACH(m, count) {
        sum_rows(units[m], shared, weights.quick[family][0], &moves[m], QUICK);
        float score = 0;
        EACH(u, QUICK) score += sign[u] * fmaxf(units[m][u], 0);
        chosen[m] = score;
        wanted[m] = values[m] / IMITATION_HEAT;
    }
    totals[2] += values[softmax(wanted, count)] - values[softmax(chosen, count)];
    totals[3] += 1;
    EACH(m, count) {
        float change[QUICK], error = chosen[m] - wanted[m];
        if (fabsf(error) < 0.002f) continue;
        EACH(u, QUICK) shared_change[u] += change[u] = units[m][u] > 0 ? sign[u] * error : 0;
        add_to_rows(slope.quick[family][0], change, &moves[m], QUICK);
    }
    add_to_rows(slope.quick[family][0], shared_change, position, QUICK);
}

/* Picks one of the described moves by the given head, with some noise, and remembers the step. */
int decide(PyObject *described, int seat, int head, int family, int decided, float banked,
           float heat) {
    static Facts moves[MAX_MOVES];
    static Pass passes[MAX_MOVES];
    int count = PyList_GET_SIZE(described) - 1, best = 0, pick = 0;
    float shared[HIDDEN], values[count], top = -INFINITY;
    Step *step = &steps[step_count];
    read_facts(PyList_GET_ITEM(described, 0), &step->position);
    sum_rows(shared, NULL, weights.first[0], &step->position, HIDDEN);
    EACH(m, count) {
        read_facts(PyList_GET_ITEM(described, m + 1), &moves[m]);
        forward(shared, &moves[m], &passes[m]);
        values[m] = passes[m].out[head];
        if (values[m] > values[best]) best = m;
        float noisy = values[m] - heat * logf(-logf(uniform()));
        if (m == 0 || noisy > top) top = noisy, pick = m;
    }
    if (uniform() < 2 * heat) pick = uniform() * count;
    if (count > 1) imitate(family, &step->position, moves, values, count);
    step->seat = seat, step->decided = decided, step->banked = banked;
    step->move = moves[pick], step->pass = passes[pick];
    memcpy(step->best, passes[best].out, sizeof step->best);
    step_count += step_count < MAX_STEPS - 1;
    return pick;
}

/* Learns from the game just played, given each seat's points in stakes. */
void finish(PyObject *points, int winner) {
    EACH(seat, PyList_GET_SIZE(points)) {
        float target[2] = {seat == winner, PyFloat_AsDouble(PyList_GET_ITEM(points, seat))};
        for (Step *step = steps + step_count; step-- > steps;) {
            if (step->seat != seat) continue;
            float miss[2] = {step->pass.out[CHANCE] - target[CHANCE],
                             step->pass.out[POINTS] + step->banked - target[POINTS]};
            float error[2] = {step->decided ? 0 : miss[CHANCE], POINTS_WEIGHT * miss[POINTS]};
            backward(step, error);
            totals[0] += miss[POINTS] * miss[POINTS], totals[1] += 1;
            if (!step->decided) target[CHANCE] = step->best[CHANCE] - LAMBDA * miss[CHANCE];
            target[POINTS] = step->best[POINTS] + step->banked - LAMBDA * miss[POINTS];
        }
    }
    step_count = 0;
}

static void adam(size_t from, size_t to, float rate) {
    float *restrict w = (float *)&weights, *restrict g = (float *)&slope;
    float *restrict m = (float *)&mean, *restrict s = (float *)&square;
    float unbias = 1 / (1 - powf(0.999f, updates)), keep = 1 - 0.01f * rate;
    for (size_t i = from; i < to; i++) {
        m[i] += 0.1f * (g[i] - m[i]);
        s[i] += 0.001f * (g[i] * g[i] - s[i]);
        w[i] = keep * w[i] - rate * m[i] / sqrtf(s[i] * unbias + 1e-5f);
        g[i] = 0;
    }
}

/* One step of Adam on everything learned since the last. */
void update(float rate) {
    size_t quick = offsetof(Weights, quick) / sizeof(float);
    updates++;
    adam(0, quick, rate);
    adam(quick, sizeof weights / sizeof(float), 4 * rate);
}
