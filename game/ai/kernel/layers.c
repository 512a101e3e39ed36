/* layers.py in C, which explains the network. The tests hold the two to the same answers. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

#define UNITS 32
#define FIRST_ONE 256
#define LATER_ONE 1024
#define CEILING (8 * LATER_ONE - 1)
#define BLOCK 128 /* a width is a multiple of this */
#define WIDEST 1024
#define MOST_FACTS 128
#define EACH(i, n) for (Py_ssize_t i = 0; i < (n); i++)

/* Only glibc can pick a function for the processor as it loads; elsewhere vectors are narrower. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__)
#define WIDE __attribute__((target_clones("avx2", "default")))
#define LANES 16
#elif defined(__GNUC__)
#define WIDE
#define LANES 8
#endif
#ifdef LANES
#define INLINE static inline __attribute__((always_inline))
typedef int16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
#else
#define WIDE
#define INLINE static inline
#ifdef _M_X64 /* MSVC has no vector types, so it is told which SSE2 instructions to use. */
#include <emmintrin.h>
#define SSE2
#define LANES 8
typedef __m128i Lanes;
#else
#define LANES 1
typedef int16_t Lanes;
#endif
#endif

#ifdef SSE2
#define LOAD(from, k) _mm_loadu_si128((const Lanes *)(from) + (k))
#define STORE(to, k, lanes) _mm_storeu_si128((Lanes *)(to) + (k), lanes)
#define ADD(one, other) _mm_add_epi16(one, other)
#else
#define LOAD(from, k) (((const Lanes *)(from))[k])
#define STORE(to, k, lanes) (((Lanes *)(to))[k] = (lanes))
#define ADD(one, other) ((one) + (other))
#endif

typedef struct {
    PyObject_HEAD
    Py_buffer weights;
    int facts, width;
    int16_t position[WIDEST];
} Layers;

INLINE void add_rows(int16_t *sums, const int16_t *start, const int16_t **rows, int count,
                     int width) {
    for (Py_ssize_t at = 0; at < width; at += 8 * LANES) {
        Lanes total[8]; /* few enough to stay in registers */
        EACH(k, 8) total[k] = LOAD(start + at, k);
        EACH(r, count) EACH(k, 8) total[k] = ADD(total[k], LOAD(rows[r] + at, k));
        EACH(k, 8) STORE(sums + at, k, total[k]);
    }
}

/* Four units at a time, so that each input is loaded once for them. Returns the next layer. */
INLINE const int16_t *dense(int16_t *units, const int16_t *inputs, const int16_t *weights,
                            Py_ssize_t count) {
    const int16_t *biases = weights + UNITS * count;
    int32_t sums[UNITS];
    for (Py_ssize_t u = 0; u < UNITS; u += 4) {
        const int16_t *row = weights + u * count;
#ifdef SSE2
        EACH(k, 4) {
            Lanes total = _mm_setzero_si128();
            int32_t parts[4];
            EACH(i, count / LANES)
                total = _mm_add_epi32(total, _mm_madd_epi16(LOAD(inputs, i), LOAD(row + k * count, i)));
            STORE(parts, 0, total);
            sums[u + k] = parts[0] + parts[1] + parts[2] + parts[3];
        }
#else
        int32_t a = 0, b = 0, c = 0, d = 0;
        EACH(i, count) {
            a += inputs[i] * row[i], b += inputs[i] * row[count + i];
            c += inputs[i] * row[2 * count + i], d += inputs[i] * row[3 * count + i];
        }
        sums[u] = a, sums[u + 1] = b, sums[u + 2] = c, sums[u + 3] = d;
#endif
    }
    EACH(u, UNITS) {
        int32_t sum = sums[u] + biases[u] * LATER_ONE, unit = (sum > 0 ? sum : 0) / LATER_ONE;
        units[u] = (int16_t)(unit < CEILING ? unit : CEILING);
    }
    return biases + UNITS;
}

INLINE int16_t held(int16_t sum) {
    int16_t positive = sum > 0 ? sum : 0;
    return (int16_t)((positive < FIRST_ONE ? positive : FIRST_ONE) * 32);
}

WIDE static void add_position(Layers *self, const int16_t **rows, int count) {
    static const int16_t nothing[WIDEST] = {0};
    add_rows(self->position, nothing, rows, count, self->width);
}

WIDE static void add_move(const Layers *self, const int16_t **rows, int count, int32_t *outputs) {
    int16_t sums[WIDEST], first[WIDEST / 2], later[2 * UNITS];
    const Py_ssize_t half = self->width / BLOCK * (BLOCK / 2);
    const int16_t *weights = (const int16_t *)self->weights.buf + self->facts * self->width;
    add_rows(sums, self->position, rows, count, self->width);
    EACH(u, half) first[u] = (int16_t)((held(sums[u]) * held(sums[half + u])) >> 16);
    weights = dense(later, first, weights, half);
    weights = dense(later + UNITS, later, weights, UNITS);
    EACH(head, 2) {
        int32_t sum = weights[4 * UNITS + head] * LATER_ONE;
        EACH(u, 2 * UNITS) sum += later[u] * weights[2 * UNITS * head + u];
        outputs[head] = sum;
    }
}

/* The rows of facts[begin:end]. Returns how many, or -1 with an exception set. */
static int find_rows(const Layers *self, PyObject *facts, long begin, long end,
                     const int16_t **rows) {
    int count = 0, fits = PyByteArray_Check(facts) && 0 <= begin && end <= 2 * MOST_FACTS &&
                          end <= PyByteArray_GET_SIZE(facts);
    for (long at = begin; fits && at + 1 < end; at += 2) {
        const uint8_t *two = (const uint8_t *)PyByteArray_AS_STRING(facts) + at;
        int fact = two[0] | two[1] << 8;
        if ((fits = fact < self->facts))
            rows[count++] = (const int16_t *)self->weights.buf + fact * self->width;
    }
    if (!fits) PyErr_SetString(PyExc_IndexError, "no such facts");
    return fits ? count : -1;
}

static PyObject *start(Layers *self, PyObject *const *args, Py_ssize_t given) {
    const int16_t *rows[MOST_FACTS];
    if (given != 2) return PyErr_Format(PyExc_TypeError, "start takes two arguments");
    int count = find_rows(self, args[0], 0, PyLong_AsLong(args[1]), rows);
    if (count < 0) return NULL;
    add_position(self, rows, count);
    Py_RETURN_NONE;
}

static PyObject *rate(Layers *self, PyObject *const *args, Py_ssize_t given) {
    const int16_t *rows[MOST_FACTS];
    int32_t outputs[2];
    if (given != 3) return PyErr_Format(PyExc_TypeError, "rate takes three arguments");
    int count = find_rows(self, args[0], PyLong_AsLong(args[1]), PyLong_AsLong(args[2]), rows);
    if (count < 0) return NULL;
    add_move(self, rows, count, outputs);
    PyObject *odds = PyFloat_FromDouble(outputs[0] / (double)(LATER_ONE * LATER_ONE));
    PyObject *points = PyFloat_FromDouble(outputs[1] / (double)(LATER_ONE * LATER_ONE));
    PyObject *both = odds && points ? PyTuple_Pack(2, odds, points) : NULL;
    Py_XDECREF(odds);
    Py_XDECREF(points);
    return both;
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    Layers *self = (Layers *)type->tp_alloc(type, 0);
    if (self && PyArg_ParseTuple(args, "y*ii", &self->weights, &self->facts, &self->width)) {
        Py_ssize_t width = self->width, later = (width / 2 + UNITS + 2) * UNITS + 4 * UNITS + 2;
        int fits = 0 < width && width <= WIDEST && width % BLOCK == 0 && self->facts > 0;
        if (fits && self->weights.len == 2 * (self->facts * width + later)) return (PyObject *)self;
        PyErr_SetString(PyExc_ValueError, "the weights do not have this shape");
    }
    Py_XDECREF(self);
    return NULL;
}

static void destroy(Layers *self) {
    PyBuffer_Release(&self->weights);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {
    {"start", (PyCFunction)(void (*)(void))start, METH_FASTCALL, NULL},
    {"rate", (PyCFunction)(void (*)(void))rate, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};

static PyTypeObject layers_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "game.ai.kernel.layers.Layers",
    .tp_basicsize = sizeof(Layers),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_dealloc = (destructor)destroy,
    .tp_methods = methods,
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "game.ai.kernel.layers", NULL, -1};

PyMODINIT_FUNC PyInit_layers(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddType(module, &layers_type) || PyModule_AddIntMacro(module, UNITS) ||
                   PyModule_AddIntMacro(module, FIRST_ONE) || PyModule_AddIntMacro(module, LATER_ONE)))
        Py_CLEAR(module);
    return module;
}
