// The forms for bits and unaligned memory, as machine code under QEMU.
import { optimize } from "@dagfold/combine-core";
import { expect, onTestFinished, test } from "vitest";
import { targets } from "../mod.ts";
import { compileC, machines, Workbench } from "../testing/kernels/machines.ts";

const HEADER = `#include <stdint.h>
void *memset(void *to, int byte, __SIZE_TYPE__ n) {
  while (n--) ((volatile char *)to)[n] = byte;
  return to;
}
void *memmove(void *to, const void *from, __SIZE_TYPE__ n) {
  for (int i = 0; i < n; i++) ((volatile char *)to)[to < from ? i : n - 1 - i] = ((char *)from)[to < from ? i : n - 1 - i];
  return to;
}
typedef uint64_t __attribute__((aligned(1))) Long;
typedef uint32_t __attribute__((aligned(1))) Word;
`;

/** Each count meets a run of ones of every length, which is what a conversion might round up. */
const ONES = "uint64_t x = (i & 64 ? a[i] | 1ull << 63 : ~0ull) >> (i & 63);";

const STATEMENTS = [
  `${ONES} out[i] = __builtin_clzll(x);`,
  `${ONES} out[i] = __builtin_clzg(x >> 1, 64);`,
  `${ONES} out[i] = __builtin_clzg((uint32_t)(x >> 1), 32) ^ 31;`,
  `${ONES} out[i] = __builtin_clzg((uint16_t)(x >> 1), 16);`,
  "out[i] = __builtin_ctzll((a[i] | 1) << (i & 63));",
  "out[i] = __builtin_ctzg((uint32_t)(a[i] << (i & 63)), 32);",
  "out[i] = __builtin_bswap64(a[i]);",
  "out[i] = __builtin_bswap64(*(Long *)(b + i)) + __builtin_bswap32(*(Word *)(b + 3 * i));",
  "*(Word *)(bytes + 3 * i) ^= *(Word *)(b + i) & s;",
  "*(Word *)(bytes + 5 * i) = b[i] * 0x01010101u;",
  "__builtin_memmove(bytes + 5 * i, bytes + 4 * i + 9, 16);",
  "__builtin_memset(bytes + 7 * i, b[i], 13);",
  "__builtin_memset(out + 3 * i, b[i], 79);",
];

const PIECES = ["load-swapped", "store-bytes", "copy-bytes", "fill-pieces"];

test.each([
  ["riscv64-zba", [...PIECES, "count-by-exponent", "swap-in-steps"]],
  ["riscv32-zba", PIECES],
])("bits and unaligned memory come out the same on %s", (name, expected) => {
  const machine = machines.find((one) => one.name === name);
  const bench = new Workbench(machine);
  onTestFinished(() => bench.close());
  const names = STATEMENTS.map((_, index) => `k${index}`);
  const kernels = STATEMENTS.map(
    (statement, index) => `uint64_t ${names[index]}(uint64_t *out, uint64_t *a, uint8_t *b, void *c, int n, int s) {
      uint8_t *bytes = (uint8_t *)out;
      for (int i = 0; i < n; i++) { ${statement} }
      return 0;
    }\n`,
  );
  const source = compileC(HEADER + kernels.join(""), machine, `${machine.processors[0]} -O2`);
  const { output, statistics } = optimize(source, { targets });
  expect(expected.filter((combine) => !statistics.hits.has(combine))).toEqual([]);
  expect(bench.run(output, names)).toEqual(bench.run(source, names));
});
