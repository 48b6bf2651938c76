import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const sources = {
  "main.c": '#include "mix.h"\nint printf(const char *, ...);\nint main(void) { printf("%u\\n", mix(1, 4)); }\n',
  "mix.h": "unsigned mix(unsigned, unsigned);\n",
  "mix.c": "unsigned mix(unsigned a, unsigned b) { int unused; return a * 13 + b * 2; }\n",
  'odd "$name".c': "const char *text = TEXT;\n",
  "throws.cc": "int main() { try { throw 3; } catch (int status) { return status; } }\n",
  "bad.c": "int f(void) { return missing; }\n",
  "late.c": 'void old(void) __attribute__((warning("old")));\nvoid f(void) { old(); }\n',
  "asm.c": 'void f(void) { __asm__("nonsense"); }\n',
  "plain.s": "nop\n",
  flags: "-O2 -c 'mix.c'\n",
  "tmp/.keep": "",
};

/** Runs `line` with `$CC`, and gives all that a user sees. */
function observe(line, compiler) {
  const sandbox = new Sandbox(sources);
  const { status, stdout, stderr } = sandbox.run(`export TMPDIR=$PWD/tmp CC='${compiler}'; ${line}`);
  const files = sandbox.run("find . -type f | sort").stdout;
  // The linker names temporary objects.
  return { status, stdout, stderr: stderr.replace(/\S*\/tmp\/\S+\.o\b/g, "OBJECT"), files };
}

const inTerminal = (line) => `TERM=xterm NO_COLOR= script -qec "${line}" /dev/null`;

test.each([
  "$CC -O2 -Wall -c mix.c",
  "$CC -O2 -S mix.c -o -",
  "$CC -O2 -c mix.c -o - | llvm-nm-22 -",
  "$CC -O2 -c main.c mix.c -lm -Wunheard-of",
  "$CC -O2 main.c mix.c plain.s -Wa,--noexecstack -o program && ./program",
  "$CC --driver-mode=g++ -O2 throws.cc && ./a.out",
  "$CC -O2 -MD -MP -c main.c -o tmp/other.o && cat tmp/other.d",
  "$CC -O2 -x c -S - -o - < mix.c",
  "$CC -O2 -x c -c <(cat mix.c) -o piped.o && llvm-nm-22 piped.o",
  "$CC @flags",
  "seq -f -DM%g=a_long_enough_value 90000 > long; $CC @long @flags",
  `$CC -O2 -S odd* '-DTEXT="a\\\\ \`b\` $c\n"' -o -`,
  "$CC -O2 -c mix.c -save-temps",
  "$CC -O2 -c mix.c -fno-integrated-as -g -gsplit-dwarf",
  "$CC -O2 -c mix.c -fstack-usage -ftime-trace --serialize-diagnostics mix.dia -Wall && cat mix.su && grep -c unused mix.dia",
  "$CC -O2 -c main.c -fsave-optimization-record && grep ^Pass: main.opt.yaml | sort -u",
  "touch bad.o; $CC -O2 -c bad.c mix.c",
  "$CC -O2 bad.c main.c mix.c",
  "$CC -O2 main.c",
  "$CC -O2 -c missing.c",
  "$CC -O2 -c mix.c -o nowhere/mix.o",
  "$CC -O2 -c mix.c -lm -Werror",
  "$CC -O2 -c late.c",
  "$CC -O2 -w -Wall -x c -c - -o late.o < late.c",
  "$CC -O2 -c asm.c",
  inTerminal("$CC -O2 -Wall -c mix.c -lm"),
  inTerminal("$CC -O2 -Wall -c mix.c -fno-color-diagnostics"),
  "$CC -c main.c mix.c && $CC -O2 main.o mix.o && ./a.out",
  "$CC -O2 -E mix.c; $CC --version; $CC -dumpversion; $CC -O2 -fsyntax-only bad.c; $CC -O2 -c plain.s; $CC",
  "$CC -O2 -### -c mix.c 2>&1 | wc -l",
])("behaves as clang does: %s", (line) => {
  expect(observe(line, "dagfold cc clang-22")).toEqual(observe(line, "clang-22"));
});

test.each(["clang-22", "clang-14"])("%s compiles what --rules made, which --stats and --verify report", (clang) => {
  const sandbox = new Sandbox({
    "a.c": "unsigned f(unsigned a) { return a ^ 0x80000000; }\n",
    "my.rules": "marker: (xor x:i32, 0x80000000) -> (add x, 0x80000000)\n",
  });
  const options = "--rules my.rules --no-built-in-rules --stats --verify";
  const { status, stderr } = sandbox.run(`dagfold cc ${options} ${clang} -O2 -g -c a.c -mllvm -print-isel-input`);
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/^a.c: Functions changed: 1 of 1.*\nTarget generic, processor x86-64 \(.*avx2\): @f\n/);
  expect(stderr).toMatch(/^ +1 {2}marker$/m);
  expect(stderr).toContain("1 proved");
  expect(stderr).toMatch(/= add i32 %0, -2147483648/);
});

test("the output has the whole dialect of the compiler's release, and no more", () => {
  const sandbox = new Sandbox({
    "a.ll": "define i8 @f(i8 %x) {\n  %a = and i8 %x, 7\n  %b = add i8 %a, 8\n  ret i8 %b\n}\n",
  });
  const flags = "-O2 -c a.ll -w -Xclang -disable-llvm-passes -mllvm -print-isel-input";
  expect(sandbox.run(`dagfold cc clang-22 ${flags}`).stderr).toContain("or disjoint i8");
  expect(sandbox.run(`dagfold cc clang-14 ${flags}`).stderr).toContain("or i8");
});

// These stage faults of dagfold's own, in what it reads from the optimiser and what it sends to the code generator.
const readingNonsense = `const fs = require("node:fs"), read = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => /module.ll$/.test(path) ? Buffer.from("nonsense") : read(path, ...rest);`;
const sending = (change) => `const { prototype } = require("node:net").Socket, { end } = prototype;
  prototype.end = function (text) { return end.call(this, text && ${change}); };`;

test.each([
  ["which failed on its IR", readingNonsense],
  ["because clang refuses the combined module", sending('"nonsense"')],
])("a file is compiled without dagfold, %s", (reason, preload) => {
  const sandbox = new Sandbox(sources);
  const line = "TMPDIR=tmp dagfold cc clang-22 -O2 -c mix.c && clang-22 -O2 -c mix.c -o - | cmp - mix.o && ls tmp";
  expect(sandbox.run(line, { preload })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining(`dagfold: warning: mix.c is compiled without dagfold, ${reason}`),
  });
});

test.each(
  ["clang-22", "clang-14", "clang-22 -w"].flatMap((clang) => [
    [clang, "nothing", '""'],
    [clang, "the first of two globals", 'text.subarray(0, text.indexOf("@second"))'],
  ]),
)("%s makes no object if dagfold is killed when it has sent %s", (clang, _, part) => {
  const sandbox = new Sandbox({ "a.c": "int first = 1, second = 2;\n" });
  const preload = sending(`(this.write(${part}), process.kill(process.pid, "SIGKILL"))`);
  // The pipe stays open until the code generator has ended.
  const line = `TMPDIR=$PWD dagfold cc ${clang} -O2 -c a.c | cat; exit \${PIPESTATUS[0]}`;
  expect(sandbox.run(line, { preload }).status).toBe(128 + 9);
  expect(sandbox.list()).not.toContain("a.o");
});

test("a refuted function fails the compile, and leaves no object", () => {
  const sandbox = new Sandbox({
    "a.c": "unsigned f(unsigned a) { return (a * a ^ a >> 7) == 0xfedaa292u; }\n",
    // Too rarely wrong for the test of a rule by evaluation.
    "my.rules": "rare: (icmp eq (xor (mul x:i32, x), (lshr x, 7)), 0xfedaa292) -> false\n",
    "a.o": "stale",
  });
  const outcome = sandbox.run("dagfold cc --rules my.rules --verify clang-22 -O2 -c a.c");
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining("1 refuted") });
  expect(sandbox.list()).not.toContain("a.o");
});

test("a target that contradicts the triple fails the compile, and leaves no object", () => {
  const sandbox = new Sandbox({ ...sources, "mix.o": "stale" });
  const outcome = sandbox.run("dagfold cc --target riscv64-zba clang-22 -O2 -c mix.c");
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("contradicts the triple") });
  expect(sandbox.list()).not.toContain("mix.o");
});

test("a signal in the middle of a compile leaves nothing", () => {
  const sandbox = new Sandbox(sources);
  const before = sandbox.run("mkfifo slow.c; find . | sort").stdout;
  // Opening the pipe returns once clang is reading it.
  const line = "TMPDIR=tmp dagfold cc clang-22 -O2 -c slow.c & exec 3> slow.c; kill -TERM $!; wait $!";
  expect(sandbox.run(line).status).toBe(128 + 15);
  expect(sandbox.run("find . | sort").stdout).toBe(before);
});

test.each([
  ["clang-22 -O2 -flto", "with -flto"],
  ["clang-22 -O2 -MJ entry.json", "only the compiler's own driver can handle -MJ"],
  ["--stats clang-22 -O0", "does not optimise"],
])("dagfold cc %s says why it passes through", (line, reason) => {
  const sandbox = new Sandbox(sources);
  const outcome = sandbox.run(`dagfold cc ${line} -c mix.c`);
  expect(outcome).toMatchObject({ status: 0, stderr: expect.stringContaining(reason) });
  expect(sandbox.list()).toContain("mix.o");
});

test("CMake's compile_commands.json is the same as without dagfold", () => {
  const project = "cmake_minimum_required(VERSION 3.20)\nproject(mix C)\nadd_executable(main main.c mix.c)\n";
  const sandbox = new Sandbox({ ...sources, "CMakeLists.txt": project });
  const configure = "cmake -B build -DCMAKE_C_COMPILER=clang-22 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";
  const commands = (options) => sandbox.run(`${configure} ${options} >&2 && cat build/compile_commands.json`).stdout;
  const plain = commands("");
  expect(plain).toContain("mix.c");
  expect(commands('-DCMAKE_C_COMPILER_LAUNCHER="dagfold;cc"')).toBe(plain);
});
