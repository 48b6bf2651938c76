// Takes the place of csmith's header, which needs a C library. runtime.c has the rest.
#include <float.h>
#include <limits.h>
#include <stdint.h>

#define STATIC static
#define FUNC_NAME(name) safe_##name
#define UNDEFINED(value) (value)
#define LOG_EXEC
#define LOG_INDEX
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#include <safe_math.h>

#define strcmp(left, right) 1
#define printf(...)
#define platform_main_begin()
#define crc32_gentab()

int putchar(int character);
static uint32_t crc32_context;

static void transparent_crc(uint64_t value, char *name, int prints) {
  crc32_context = (crc32_context * 31 + (uint32_t)value) * 0x9e3779b1u + (uint32_t)(value >> 32);
}

static void platform_main_end(uint32_t checksum, int prints) {
  for (int shift = 28; shift >= 0; shift -= 4) putchar("0123456789abcdef"[checksum >> shift & 15]);
}
