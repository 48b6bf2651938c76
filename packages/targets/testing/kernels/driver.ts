// A program that needs no library. It calls each of `kernels` on the same data, and prints a checksum for each.

/** The most that a kernel gets as `n`. */
export const MOST_TRIPS = 135;

export const DRIVER = String.raw`
#include <stdint.h>

typedef uint64_t Kernel(void *out, const void *a, const void *b, const void *c, int n, int s);
extern Kernel *const kernels[];
__attribute__((noinline)) void _start(void);

#if defined(__thumb__)
// A bare board, which talks to QEMU by semihosting.
static void call_host(long number, long argument) {
  register long r0 asm("r0") = number, r1 asm("r1") = argument;
  asm volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}
static void print(const char *line) { call_host(4, (long)line); }
static void quit(void) { call_host(0x18, 0x20026); }
static void reset(void) {
  *(volatile unsigned *)0xE000ED88 |= 0xF << 20; // turns the vector unit on
  asm volatile("dsb; isb" ::: "memory");
  _start();
}
__attribute__((section(".vectors"), used)) static void *const vectors[] = {(void *)0x7F000000, reset};
#else
#if defined(__x86_64__)
enum { WRITE = 1, EXIT = 60 };
#define LINUX(call) call("syscall", "rax", "rdi", "rsi", "rdx", "rcx", "r11", "memory")
#elif defined(__riscv)
enum { WRITE = 64, EXIT = 93 };
#define LINUX(call) call("ecall", "a7", "a0", "a1", "a2", "memory")
#else
enum { WRITE = 64, EXIT = 93 };
#define LINUX(call) call("svc 0", "x8", "x0", "x1", "x2", "memory")
#endif
#define CALL(trap, n, x, y, z, ...)                                                  \
  register long r asm(n) = number, r0 asm(x) = first, r1 asm(y) = second, r2 asm(z) = third; \
  asm volatile(trap : "+r"(r), "+r"(r0) : "r"(r1), "r"(r2) : __VA_ARGS__)
static void call_linux(long number, long first, long second, long third) { LINUX(CALL); }
static void print(const char *line) { call_linux(WRITE, 1, (long)line, 9); }
static void quit(void) { call_linux(EXIT, 0, 0, 0); }
#endif

// Kernels reach 512 elements of 8 bytes below their pointers, and 1024 above.
enum { ROUNDS = 4, BELOW = 1024, WORDS = 3200 };
static const int trips[ROUNDS] = {${MOST_TRIPS}, 100, 64, 13};
static _Alignas(64) uint32_t inputs[ROUNDS][3][WORDS], output[WORDS];

static uint32_t next_random(void) {
  static uint32_t state = 2463534242u;
  return state ^= state << 13, state ^= state >> 17, state ^= state << 5;
}

// Odd rounds have numbers at the limits of their types.
static uint32_t next_word(int round) {
  static const uint16_t limits[] = {0, 0, 1, 0x7f80, 0x7fff, 0x8000, 0xffff, 0xffff};
  if (round % 2 == 0 || next_random() % 4 == 0) return next_random();
  return (uint32_t)limits[next_random() % 8] << 16 | limits[next_random() % 8];
}

static uint32_t mix(uint32_t sum, uint32_t word) { return (sum << 5 | sum >> 27) * 0x9e3779b1u + word; }

static uint32_t checksum(Kernel *kernel) {
  uint32_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    uint32_t (*in)[WORDS] = inputs[round];
    int at = BELOW + 2 * round;
    for (int i = 0; i < WORDS; i++) output[i] = i * 0x85ebca6bu;
    uint64_t result = kernel(output + at, in[0] + at, in[1] + at, in[2] + at, trips[round], in[0][0]);
    sum = mix(mix(sum, result), result >> 32);
    for (int i = 0; i < WORDS; i++) sum = mix(sum, output[i]);
  }
  return sum;
}

#if defined(__x86_64__)
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
  for (int round = 0; round < ROUNDS; round++)
    for (int input = 0; input < 3; input++)
      for (int i = 0; i < WORDS; i++) inputs[round][input][i] = next_word(round);
  for (Kernel *const *kernel = kernels; *kernel; kernel++) {
    uint32_t sum = checksum(*kernel);
    char line[10];
    for (int i = 0; i < 8; i++) line[i] = "0123456789abcdef"[sum >> (28 - 4 * i) & 15];
    line[8] = '\n', line[9] = 0;
    print(line);
  }
  quit();
}
`;
