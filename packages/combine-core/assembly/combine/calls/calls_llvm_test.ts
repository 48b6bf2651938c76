// The interpreter knows none of these calls, so their folds are compared with the host's C library and with LLVM's own.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { optimize } from "../../../mod.ts";

const run = (tool, flags, input) => execFileSync(tool, flags, { input, encoding: "utf8", maxBuffer: 1 << 26 });
const oneOf = (text) => fc.constantFrom(...text.split(" "));
const spell = (parts, ...values) => fc.tuple(...values).map((drawn) => String.raw({ raw: parts }, ...drawn));
const draw = (arbitraries, numRuns) => [...new Set(fc.sample(fc.oneof(...arbitraries), { seed: 1, numRuns }))];

const texts = ["", "a", "abca", "ab\\00ca", "cab", "\\FFb", "0129", "77x"];
const text = fc.nat(texts.length - 1).map((index) => `ptr @s${index}`);
const letter = oneOf("0 97 98 99 122 255 353");
const count = fc.nat(8);
const number = oneOf("0.0 -0.0 1.0 -1.0 2.0 2.5 -2.5 0.5 3.0 8.0 10.0 1000.0 0x7FF0000000000000");

/** Each gives `%r`, an `i64` that every C library agrees on. */
const asOffset = (callee, rest) =>
  fc.tuple(callee, text, rest).map(
    ([name, start, others]) => `%p = call ptr @${name}(${start}, ${others})
      %at = ptrtoint ptr %p to i64
      %start = ptrtoint ${start} to i64
      %offset = sub i64 %at, %start
      %none = icmp eq ptr %p, null
      %r = select i1 %none, i64 -1, i64 %offset`,
  );
const asSign = (call) => spell`%v = call i32 ${call}\n%r = call i64 @llvm.scmp.i64.i32(i32 %v, i32 0)`;
const asBits = (call) => spell`%v = call double ${call}\n%r = bitcast double %v to i64`;

const libraryCalls = [
  spell`%r = call i64 @${oneOf("strlen atol")}(${text})`,
  spell`%r = call i64 @strnlen(${text}, i64 ${count})`,
  spell`%r = call i64 @${oneOf("strspn strcspn")}(${text}, ${text})`,
  asSign(spell`@strcmp(${text}, ${text})`),
  asSign(spell`@${oneOf("strncmp memcmp")}(${text}, ${text}, i64 ${count})`),
  asSign(spell`@${oneOf("abs isdigit isascii toascii")}(i32 ${oneOf("-1 0 47 48 57 58 127 128")})`),
  asOffset(oneOf("strchr strrchr"), spell`i32 ${letter}`),
  asOffset(oneOf("memchr memrchr"), spell`i32 ${letter}, i64 ${count}`),
  asOffset(oneOf("strstr strpbrk"), text),
  asBits(
    spell`@${oneOf("floor ceil trunc round rint fabs sqrt sin cos acos exp exp2 log log2 log10")}(double ${number})`,
  ),
  asBits(spell`@${oneOf("pow fmod fdim copysign")}(double ${number}, double ${number})`),
];

test("library calls give what the C library gives", () => {
  const bodies = draw(libraryCalls, 900);
  const declarations = new Set(
    bodies.map((body) => {
      const [, type, name, operands] = /call (\w+) @(\w+)\((.*)\)/.exec(body);
      return `declare ${type} @${name}(${operands.replace(/(\w+) [^,]+/g, "$1")})`;
    }),
  );
  const lengthOf = (text) => text.replace(/\\../g, "x").length;
  const module = (attributes) =>
    [
      'target datalayout = "e-i64:64"',
      ...texts.map((text, index) => `@s${index} = constant [8 x i8] c"${text}${"\\00".repeat(8 - lengthOf(text))}"`),
      '@format = constant [6 x i8] c"%llx\\0A\\00"\ndeclare i32 @printf(ptr, ...)',
      ...[...declarations].map((declaration) => `${declaration} ${attributes}`),
      ...bodies.map((body, index) => `define i64 @f${index}() {\n${body}\nret i64 %r\n}`),
      "define i32 @main() {",
      ...bodies.map((_, n) => `%v${n} = call i64 @f${n}()\ncall i32 (ptr, ...) @printf(ptr @format, i64 %v${n})`),
      "ret i32 0\n}",
    ].join("\n");
  const { output, statistics } = optimize(module(""));
  expect(statistics.hits.get("string-call")).toBeGreaterThan(300);
  expect(statistics.hits.get("math-call")).toBeGreaterThan(60);
  const results = (input) =>
    run("lli-22", ["-O0"], input)
      .split("\n")
      .map((line, index) => [bodies[index], line]);
  expect(results(output)).toEqual(results(module("nobuiltin")));
});

const single = oneOf(
  "0.0 -0.0 1.5 -1.5 2.5 3.0 -7.0 0x380FFFFFC0000000 0xB800000000000000 0x3810000000000000 0x41E0000000000000 0x43F0000000000000 0x7FF8000000000000",
);
const ordinary = oneOf("0.0 -0.0 1.0 -1.5 3.0");
const mode = oneOf("ieee preserve-sign positive-zero dynamic");
const rounding = oneOf("rn rz rm rp");
const wide = "<vscale x 4 x i32>";
const noLanes = "<vscale x 4 x i1> zeroinitializer";
const returning = (type, instruction, attributes = fc.constant("")) =>
  spell`define ${fc.constant(type)} @f(float %x, <vscale x 4 x i32> %v) ${attributes} {\n%r = ${instruction}\nret ${fc.constant(type)} %r\n}`;
const denormals = spell`"denormal-fp-math"="${mode},${mode}" ${oneOf('nounwind "denormal-fp-math-f32"="preserve-sign"')}`;
const constraints = spell`metadata !"round.${oneOf("tonearest upward dynamic")}", metadata !"fpexcept.${oneOf("ignore maytrap strict")}"`;
const lanes = oneOf("0 1 3 4 5 9 -1");

const intrinsicCalls = [
  returning("i32", spell`call i32 @llvm.nvvm.${oneOf("f2i f2ui")}.${rounding}${oneOf(" .ftz")}(float ${single})`),
  returning("i64", spell`call i64 @llvm.nvvm.${oneOf("f2ll f2ull")}.${rounding}${oneOf(" .ftz")}(float ${single})`),
  returning("i32", spell`call i32 @llvm.nvvm.${oneOf("d2i d2ui")}.${rounding}(double ${single})`),
  returning(
    "float",
    spell`call float @llvm.nvvm.${oneOf("fmin fmax")}${oneOf(" .ftz")}${oneOf(" .nan")}${oneOf(" .xorsign.abs")}.f(float ${single}, float ${single})`,
  ),
  returning("i32", spell`call i32 @llvm.x86.sse.${oneOf("cvtss2si cvttss2si")}(<4 x float> splat (float ${single}))`),
  returning(
    "i32",
    spell`call i32 @llvm.wasm.trunc.${oneOf("signed unsigned")}.i32.f32(float ${oneOf("1.5 3.0 0x41E0000000000000")})`,
  ),
  returning("<4 x i1>", spell`call <4 x i1> @llvm.arm.mve.vctp32(i32 ${lanes})`),
  returning("<4 x i1>", spell`call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 ${lanes}, i32 ${lanes})`),
  returning("i64", spell`call i64 @llvm.aarch64.sve.cnt${oneOf("b h w d")}(i32 ${oneOf("1 2 3 4 5 8 9 10")})`),
  returning(
    wide,
    oneOf("add mul lsr").map(
      (op) => `call ${wide} @llvm.aarch64.sve.${op}.nxv4i32(${noLanes}, ${wide} %v, ${wide} zeroinitializer)`,
    ),
  ),
  returning(
    "<2 x i8>",
    spell`call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, i64 ${oneOf("0 2")})`,
  ),
  returning(
    "<4 x i8>",
    spell`call <4 x i8> @llvm.vector.insert.v4i8.v2i8(<4 x i8> zeroinitializer, <2 x i8> <i8 1, i8 2>, i64 ${oneOf("0 2")})`,
  ),
  returning(
    "i32",
    spell`call i32 @llvm.objectsize.i32.p0(ptr getelementptr (i8, ptr @array, i32 ${lanes}), i1 false, i1 false, i1 false)`,
  ),
  returning("float", spell`${oneOf("fadd fsub fmul")} float ${single}, ${single}`, denormals),
  returning("i1", spell`fcmp ${oneOf("oeq olt")} float ${single}, ${single}`, denormals),
  returning(
    "float",
    spell`call float @llvm.experimental.constrained.${oneOf("fadd fsub fmul")}.f32(float ${ordinary}, float ${ordinary}, ${constraints}) strictfp`,
    fc.constant("strictfp"),
  ),
];

test("intrinsics and denormals fold as in LLVM", () => {
  const functions = draw(intrinsicCalls, 1500);
  const module = [
    'target datalayout = "e-i64:64"\ntarget triple = "aarch64"\n@array = global [5 x i8] zeroinitializer',
    ...functions.map((text, index) => text.replace("@f(", `@f${index}(`)),
  ].join("\n");
  const returned = (flags, input) => run("opt-22", ["-S", ...flags], input).match(/^ {2}ret .*/gm);
  const ours = returned([], optimize(module).output);
  const theirs = returned(["-passes=instcombine"], module);
  const folded = [...functions.keys()].filter(
    (index) => ![ours, theirs].some((results) => results[index].endsWith("%r")),
  );
  expect(folded.length).toBeGreaterThan(functions.length * 0.7);
  const listed = (results) => folded.map((index) => [functions[index], results[index]]);
  expect(listed(ours)).toEqual(listed(theirs));
});
