import { execFileSync } from "node:child_process";
import { parseModule } from "@dagfold/ir";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { constantOf, laneText, mangle, typed, typeOf } from "../testing/generate/types.ts";
import { randomFunctions } from "../testing/mod.ts";
import { Random } from "./choices.ts";
import { interestingBits } from "./edge_values.ts";
import { Interpreter } from "./mod.ts";
import { buildValue } from "./shape.ts";
import { lanesOf } from "./values.ts";

const typeFor = (shape) => typeOf(shape.parts[0] ?? shape, shape.count);

/** A function that prints each lane of its argument on a line, in hexadecimal. */
function printer(type) {
  const { bits, text } = type.lane;
  const words = Math.ceil(bits / 64);
  const lines = Array.from({ length: type.lanes || 1 }, (_, lane) => [
    type.lanes ? `%l${lane} = extractelement ${type.text} %x, i32 ${lane}` : `%l${lane} = freeze ${text} %x`,
    `%f${lane} = freeze ${text} %l${lane}`,
    `%b${lane} = bitcast ${text} %f${lane} to i${bits}`,
    `%w${lane} = zext i${bits} %b${lane} to i${words * 64 + 64}`,
    `store i${words * 64 + 64} %w${lane}, ptr @words, align 8`,
    `call void @print(i64 ${words})`,
  ]);
  return `define void @print.${mangle(type)}(${type.text} %x) {\n${lines.flat().join("\n")}\nret void\n}`;
}

const runtime = String.raw`
@words = global [16 x i64] zeroinitializer
@format = constant [8 x i8] c"%016llx\00"
declare i32 @printf(ptr, ...)
declare i32 @putchar(i32)
define void @print(i64 %count) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %count, %entry ], [ %index, %loop ]
  %index = sub i64 %left, 1
  %place = getelementptr i64, ptr @words, i64 %index
  %word = load i64, ptr %place
  call i32 (ptr, ...) @printf(ptr @format, i64 %word)
  %done = icmp eq i64 %index, 0
  br i1 %done, label %end, label %loop
end:
  call i32 @putchar(i32 10)
  ret void
}`;

/** Runs the last function of each module in both ways, wherever the run has one behaviour. Gives the lanes compared. */
function compareWithLli(modules, runs) {
  const random = new Random(1);
  const shared = new Set([runtime]);
  const calls = [];
  const expected = [];
  const print = (type) => shared.add(printer(type)) && `@print.${mangle(type)}`;
  for (const [index, text] of modules.entries()) {
    const module = parseModule(text);
    const definition = module.functions.at(-1);
    const interpreter = new Interpreter(module.parseBody(definition));
    const shapes = interpreter.parameterShapes();
    const observed = new Map();
    const callsBefore = calls.length;
    for (let run = 0; run < runs; run++) {
      const values = shapes.map((shape) => buildValue(shape, (scalar) => interestingBits(scalar, random)));
      const choose = vi.fn(() => 0n);
      const outcome = interpreter.run({ arguments: values }, { choose });
      if (outcome.kind !== "returned" || outcome.inexact || choose.mock.calls.length > 0) continue;
      const operands = shapes.map(typeFor).map((type, position) => {
        return typed(constantOf(type, (lane) => laneText(lanesOf(values[position])[lane], type.lane)));
      });
      const result = { type: typeFor(outcome.shape), text: `%r${calls.length}` };
      calls.push(`${result.text} = call ${result.type.text} @f${index}(${operands.join(", ")})`);
      calls.push(`call void ${print(result.type)}(${typed(result)})`);
      for (const { shapes } of outcome.events) observed.set(shapes[0].text, print(typeFor(shapes[0])));
      const lanes = lanesOf([...outcome.events.map((event) => event.arguments), outcome.value]);
      expected.push(
        ...lanes.map((lane, position) => ({ lane, place: `lane ${position} of f(${operands}) in\n${text}` })),
      );
    }
    if (calls.length === callsBefore) continue;
    for (const line of text.slice(0, definition.start).split(/\n(?=declare|define|@)/)) {
      if (!line.startsWith("target")) shared.add(line.trim());
    }
    const printing = (_, operand, type) => (observed.has(type) ? `call void ${observed.get(type)}(${operand})` : "");
    const renamed = text.slice(definition.start).replace("@f(", `@f${index}(`);
    shared.add(renamed.replace(/call void \(\.\.\.\) @use\(((<.*?>|\w+).*)\)/g, printing));
  }
  const input = `${[...shared].join("\n")}\ndefine i32 @main() {\n${calls.join("\n")}\nret i32 0\n}`;
  // The default JIT uses all features of the processor, and with AVX-512 it crashes on some of these functions.
  const printed = execFileSync("lli-22", ["-O0", "-jit-kind=mcjit"], { input, encoding: "utf8", maxBuffer: 2 ** 26 })
    .trim()
    .split("\n");
  const plain = expected.flatMap((entry, line) => (typeof entry.lane === "bigint" ? { ...entry, line } : []));
  const wrong = plain.filter(({ lane, line }) => BigInt(`0x${printed[line]}`) !== lane);
  expect(wrong.slice(0, 3).map(({ lane, line, place }) => `${lane.toString(16)} / ${printed[line]}: ${place}`)).toEqual(
    [],
  );
  expect(printed.length).toBe(expected.length);
  return plain.length;
}

test.each([
  [["integer", "control"], {}],
  [["integer", "vector"], { widths: [1, 8, 16, 32, 64], laneCounts: [2, 3, 4], size: 6 }],
  [["float", "integer"], { widths: [8, 32, 64] }],
])("random %j functions give what lli gives", (features, options) => {
  const modules = fc.sample(randomFunctions({ features, ...options }), { seed: 1, numRuns: 300 });
  // The host's runtime library may have no conversions for bfloat.
  const portable = modules.filter((text) => !text.includes("bfloat"));
  expect(compareWithLli(portable, 5)).toBeGreaterThan(1000);
});

test("memory, globals and calls give what lli gives", () => {
  const text = `target datalayout = "e-i64:64"
@name = constant [4 x i8] c"abc\\00"
@record = constant { i8, i64, ptr } { i8 1, i64 -5, ptr getelementptr (i8, ptr @name, i64 2) }
define i64 @factorial(i64 %n) {
  %stop = icmp eq i64 %n, 0
  br i1 %stop, label %base, label %more
base:
  ret i64 1
more:
  %less = sub i64 %n, 1
  %rest = call i64 @factorial(i64 %less)
  %product = mul i64 %rest, %n
  ret i64 %product
}
define { i8, i64, ptr } @read() {
  %record = load { i8, i64, ptr }, ptr @record
  ret { i8, i64, ptr } %record
}
define <8 x i64> @f(<4 x i32> %data, <4 x i8> %indices, <4 x i8> %bits, i8 %n) {
  %slot = alloca [8 x i64], align 64
  call void @llvm.memset.p0.i64(ptr %slot, i8 %n, i64 64, i1 false)
  %mask = trunc <4 x i8> %bits to <4 x i1>
  %small = and <4 x i8> %indices, splat (i8 3)
  %places = getelementptr inbounds i32, ptr %slot, <4 x i8> %small
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %data, <4 x ptr> align 4 %places, <4 x i1> %mask)
  %gathered = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %places, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, <4 x i32> %data)
  %odd = getelementptr i8, ptr %slot, i64 3
  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 1 %odd, <4 x i1> %mask, <4 x i32> %gathered)
  %third = getelementptr [2 x i64], ptr %slot, i32 1, i32 0
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %loaded, ptr align 4 %third, <4 x i1> <i1 1, i1 1, i1 0, i1 1>)
  %record = call { i8, i64, ptr } @read()
  %pointer = extractvalue { i8, i64, ptr } %record, 2
  %letter = load i8, ptr %pointer
  %fifth = getelementptr { i8, [4 x i64] }, ptr %slot, i64 0, i32 1, i64 3
  store i8 %letter, ptr %fifth
  %low = and i8 %n, 15
  %wide = zext i8 %low to i64
  %factorial = call i64 @factorial(i64 %wide)
  %last = getelementptr i64, ptr %slot, i64 7
  store i64 %factorial, ptr %last
  %sixth = getelementptr i64, ptr %last, i8 -2
  call void @llvm.memcpy.p0.p0.i64(ptr %sixth, ptr @name, i64 3, i1 false)
  %all = load <8 x i64>, ptr %slot
  ret <8 x i64> %all
}`;
  expect(compareWithLli([text], 40)).toBe(320);
});
