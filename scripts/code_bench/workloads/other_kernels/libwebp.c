// The portable row functions of libwebp: colour conversion, transforms and alpha.
// source: libwebp
// flags: -U__SSE2__ -U__SSE4_1__ -U__ARM_NEON
// kernels: \w+_C
// skip: Predictor InverseTransform Multiply4444
// argument: (width|pixels|size|length|len|\bw)$ -> 480
// argument: stride -> 2048
// argument: (height|\bh)$ -> 3
// argument: step -> 3
// argument: ^[^*]*$ -> 1
#include "src/dsp/alpha_processing.c"
#include "src/dsp/lossless.c"
#include "src/dsp/yuv.c"

VP8CPUInfo VP8GetCPUInfo;
