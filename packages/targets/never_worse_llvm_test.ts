// C that clang has already compiled well, through the code generator without dagfold and with it.
import { execFileSync } from "node:child_process";
import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { targets } from "./mod.ts";
import { llcCounts, llcFunctions } from "./testing/machine_code.ts";

const run = (command, flags, input) => execFileSync(command, flags, { input, stdio: "pipe" });

function beforeAndAfter(source, flags) {
  const module = run("clang-22", [...flags.split(" "), "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"], source);
  return [String(module), optimize(String(module), { targets }).output];
}

function expectNoLarger([before, after], functions) {
  expect(before).toHaveLength(functions);
  for (const [index, size] of before.entries()) expect(after[index]).toBeLessThanOrEqual(size);
}

const INTERLEAVES = `
void rgb_to_rgba(unsigned char *restrict d, const unsigned char *restrict s, long n) {
  for (long i = 0; i < (n & ~15L); i++) { d[4*i] = s[3*i]; d[4*i+1] = s[3*i+1]; d[4*i+2] = s[3*i+2]; d[4*i+3] = 255; }
}
void gray_to_rgba(unsigned char *restrict d, const unsigned char *restrict s, long n) {
  for (long i = 0; i < (n & ~15L); i++) { d[4*i] = d[4*i+1] = d[4*i+2] = s[i]; d[4*i+3] = 255; }
}`;

test("interleaving loops keep their ld3 and st4 on AArch64", () => {
  const [, after] = beforeAndAfter(INTERLEAVES, "--target=aarch64 -O2");
  const [rgb, gray] = String(run("llc-22", ["-O2"], after)).split("gray_to_rgba:");
  expect(rgb).toMatch(/\tld3\t.*\tst4\t/s);
  expect(gray).toMatch(/\tst4\t/);
});

test.each([
  "--target=aarch64",
  "--target=armv7a-none-eabihf -mfpu=neon",
  "--target=x86_64",
  "--target=riscv64 -march=rv64gcv_zba -mabi=lp64 -mllvm -scalable-vectorization=off",
])("interleaving loops get no longer with %s", (machine) => {
  const modules = beforeAndAfter(INTERLEAVES, `${machine} -O2`);
  expectNoLarger(
    modules.map((module) => llcCounts(module, [])),
    2,
  );
});

const SCALE = `
void scale(float *restrict out, const short *in, float by, int n) {
  for (int i = 0; i < n; i++) out[i] = in[2 * i] / by;
}`;

test.each(["--target=x86_64", "--target=x86_64 -march=x86-64-v3", "--target=riscv64 -march=rv64gc_zba"])(
  "a division that clang has hoisted stays out of the loops with %s",
  (machine) => {
    const [before, after] = beforeAndAfter(SCALE, `${machine} -O2 -ffast-math`).map((module) =>
      module.match(/ = fdiv .*/g),
    );
    expect(after).toHaveLength(before.length);
    for (const division of after) expect(division).toMatch(/float 1.000000e\+00\)?, %/);
  },
);

const PAETH = `
void paeth(unsigned char *restrict out, const unsigned char *a, const unsigned char *b, const unsigned char *c, int n) {
  for (int i = 0; i < n; i++) {
    int p = a[i] + b[i] - c[i];
    int pa = __builtin_abs(p - a[i]), pb = __builtin_abs(p - b[i]), pc = __builtin_abs(p - c[i]);
    out[i] = pa <= pb && pa <= pc ? a[i] : pb <= pc ? b[i] : c[i];
  }
}`;

const CORTEX_M55 = "--target=arm-none-eabi -mcpu=cortex-m55 -mfloat-abi=hard -O2";

test("distances between widened bytes stay in vector registers on MVE", () => {
  const modules = beforeAndAfter(PAETH, CORTEX_M55);
  expect(modules[0]).toContain("llvm.abs.v4i32");
  expect(modules[1]).not.toContain("x i64>");
  expectNoLarger(
    modules.map((module) => llcCounts(module, [])),
    1,
  );
});

test.each(["unsigned char", "signed char", "unsigned short", "short"])(
  "averages of neighbours of type %s stay in vector registers on MVE",
  (type) => {
    const halve = (rounding) => `
      void halve${rounding}(${type} *restrict out, const ${type} *a, int n) {
        for (int i = 0; i < n; i++) out[i] = (a[2 * i] + a[2 * i + 1] + ${rounding}) >> 1;
      }`;
    const [, after] = beforeAndAfter(halve(0) + halve(1), CORTEX_M55);
    const [truncating, rounding] = llcFunctions(after, []);
    expect(truncating).toMatch(/\tvhadd/);
    expect(rounding).toMatch(/\tvrhadd/);
    expect(truncating + rounding).not.toMatch(/\tvmov.*q\d\[/);
  },
);

test.each(["(short)n", "n % 13", "n >> 3"])("a loop up to %s still masks its own last turn on MVE", (bound) => {
  const source = `void f(int *restrict out, const int *a, int n) { for (int i = 0; i < ${bound}; i++) out[i] = a[i] + 3; }`;
  for (const module of beforeAndAfter(source, CORTEX_M55)) expect(llcFunctions(module, [])[0]).toMatch(/\tletp\t/);
});

const AVX2 = "--target=x86_64 -march=x86-64-v3 -O2";

test.each([
  [
    "vqdmulh",
    CORTEX_M55,
    `void f(signed char *restrict out, const signed char *a, const signed char *b, int n) {
      for (int i = 0; i < n; i++) { int product = (a[i] * b[i]) >> 7; out[i] = product > 127 ? 127 : product; }
    }`,
  ],
  [
    "vpsadbw",
    AVX2,
    `long f(const unsigned char *a, const unsigned char *b, long stride) {
      long sum = 0;
      for (int y = 0; y < 16; y++, a += stride, b += stride)
        for (int x = 0; x < 16; x++) sum += __builtin_abs(a[x] - b[x]);
      return sum;
    }`,
  ],
  [
    "vpmuludq",
    AVX2,
    `void f(unsigned long *restrict out, const unsigned *a, int n) {
      for (int i = 0; i < n; i++) out[i] = (unsigned long)a[2 * i] * a[2 * i + 1];
    }`,
  ],
])("a tree of which llc makes one %s is not laid out in more instructions", (mnemonic, flags, source) => {
  const modules = beforeAndAfter(source, flags);
  expect(llcFunctions(modules[1], [])[0]).toContain(mnemonic);
  expectNoLarger(
    modules.map((module) => llcCounts(module, [])),
    1,
  );
});

test.each([8, 16])("llc accepts a select on a gather of i%d that is then widened, on MVE", (bits) => {
  const source = `target triple = "thumbv8.1m.main-none-eabihf"
    define void @f(ptr %p, ptr %q, ptr %r) "target-features"="+mve" {
      %offsets = load <4 x i32>, ptr %q
      %other = load <4 x i${bits}>, ptr %r
      %mask = icmp sgt <4 x i32> %offsets, zeroinitializer
      %addresses = getelementptr i${bits}, ptr %p, <4 x i32> %offsets
      %loaded = call <4 x i${bits}> @llvm.masked.gather(<4 x ptr> align 2 %addresses, <4 x i1> %mask, <4 x i${bits}> poison)
      %chosen = select <4 x i1> %mask, <4 x i${bits}> %loaded, <4 x i${bits}> %other
      %wide = sext <4 x i${bits}> %chosen to <4 x i32>
      store <4 x i32> %wide, ptr %q
      ret void
    }`.replace("llvm.masked.gather", `llvm.masked.gather.v4i${bits}.v4p0`);
  for (const module of [source, source.replace(/^target.*/, "")]) {
    const { output } = optimize(module, { targets });
    expect(String(run("llc-22", ["-mtriple=thumbv8.1m.main-none-eabihf"], output))).toMatch(/vldr[bh].*\[r0, q\d/);
  }
});

const SMALL = `
long a(long x) { return x * 11111; }
long b(long x) { return x * 91; }
long c(long x, long y) { return x * 23 + y * 77; }
long d(long x) { return x * 29; }
long e(long x) { return x * 1234; }
unsigned long r(unsigned long x) { return (x & 15) % 10; }
int z(unsigned x) { return __builtin_clz(x); }
void o(int *out, const unsigned char *in) { *out = (signed char)(*in ^ 128); }`;

function bytesOfFunctions(module) {
  const object = run("llc-22", ["-O2", "-filetype=obj"], module);
  const symbols = String(run("llvm-nm-22", ["--print-size", "-"], object));
  return [...symbols.matchAll(/^\w+ (\w+) T /gm)].map(([, size]) => Number.parseInt(size, 16));
}

const MACHINES = [
  "--target=riscv64 -march=rv64gc_zba",
  "--target=arm-none-eabi -mcpu=cortex-m55",
  "--target=x86_64 -march=x86-64-v3",
  "--target=x86_64",
  "--target=aarch64",
];

test.each(MACHINES.flatMap((machine) => [`${machine} -Os`, `${machine} -Oz`]))("no function grows with %s", (flags) => {
  expectNoLarger(beforeAndAfter(SMALL, flags).map(bytesOfFunctions), 8);
});

test.each(["-Os", "-Oz"])("functions shrink on RISC-V with %s", (level) => {
  const [before, after] = beforeAndAfter(SMALL, `${MACHINES[0]} ${level}`).map(bytesOfFunctions);
  expect(before.filter((size, index) => after[index] < size).length).toBeGreaterThanOrEqual(2);
});
