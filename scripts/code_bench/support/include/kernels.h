// The buffers on which the kernels of a library run.
#include "harness.h"

enum { SIZE = 32768, BUFFERS = 11 };
extern void *const kernels[];
static _Alignas(64) char buffers[BUFFERS][SIZE];
static char *bytes;
static float *floats;
static double *doubles;

static void make_samples(void) {
  bytes = random_bytes(2 * SIZE), floats = malloc(2 * SIZE), doubles = malloc(2 * SIZE);
  for (int i = 0; i < SIZE / 2; i++) floats[i] = doubles[i / 2] = (next_random() % 1000 + 1) / 1024.0;
}

// Each buffer gets another stretch of the samples.
static void fill(int buffer, const void *samples) { memcpy(buffers[buffer], (char *)samples + buffer * 1048, SIZE); }
