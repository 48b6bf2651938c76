// All that a csmith program needs of a C library, on RISC-V Linux of either width.
typedef unsigned long long u64;
typedef __SIZE_TYPE__ size_t;

int main(int count, char **arguments);

static void call_linux(long number, long first, long second, long third) {
  register long a7 asm("a7") = number, a0 asm("a0") = first, a1 asm("a1") = second, a2 asm("a2") = third;
  asm volatile("ecall" : "+r"(a0) : "r"(a7), "r"(a1), "r"(a2) : "memory");
}

void _start(void) { call_linux(93, main(1, 0), 0, 0); }

int putchar(int character) {
  char byte = character;
  call_linux(64, 1, (long)&byte, 1);
  return character;
}

void *memmove(void *to, const void *from, size_t size) {
  for (size_t step = 0; step < size; step++) {
    size_t at = to < from ? step : size - 1 - step;
    ((char *)to)[at] = ((const char *)from)[at];
  }
  return to;
}

void *memcpy(void *to, const void *from, size_t size) { return memmove(to, from, size); }

void *memset(void *to, int byte, size_t size) {
  while (size > 0) ((char *)to)[--size] = byte;
  return to;
}

u64 __udivdi3(u64 dividend, u64 divisor) {
  u64 quotient = 0;
  for (int bit = 63; bit >= 0; bit--) {
    if (dividend >> bit >= divisor) dividend -= divisor << bit, quotient |= 1ull << bit;
  }
  return quotient;
}

static u64 magnitude(long long value) { return value < 0 ? -(u64)value : value; }

long long __divdi3(long long dividend, long long divisor) {
  u64 quotient = __udivdi3(magnitude(dividend), magnitude(divisor));
  return (dividend < 0) == (divisor < 0) ? quotient : -quotient;
}

u64 __umoddi3(u64 dividend, u64 divisor) { return dividend - __udivdi3(dividend, divisor) * divisor; }
long long __moddi3(long long dividend, long long divisor) { return dividend - (u64)__divdi3(dividend, divisor) * divisor; }
