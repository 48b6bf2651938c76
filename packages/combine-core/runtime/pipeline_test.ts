// The ways through the engine: whole modules, single functions, bodies that are copied in, and callbacks.
import { formatFunction, formatInstruction, ModuleWriter, parseModule, printFunction, TypeKind } from "@dagfold/ir";
import fc from "fast-check";
import { expect, test } from "vitest";
import { targets } from "../../targets/mod.ts";
import { mergeModules, randomFunctions } from "../../verify/testing/mod.ts";
import { Combiner, Optimizer, optimize, Pipeline, partCount } from "../mod.ts";

function written(source, change) {
  const module = parseModule(source);
  const chunks = [];
  const writer = new ModuleWriter(module, (chunk) => chunks.push(chunk));
  change(module, writer);
  writer.finish();
  return Buffer.concat(chunks).toString();
}

function expectSameEveryWay(source, more = {}) {
  const options = { targets, timesPhases: false, ...more };
  const result = optimize(source, options);
  const inPipeline = written(source, (module, writer) => {
    const pipeline = new Pipeline(module, options);
    pipeline.processAll(module.functions, (span) => writer.replace(span, span));
    expect([pipeline.warnings, pipeline.statistics()]).toEqual([result.warnings, result.statistics]);
  });
  const asBodies = written(source, (module, writer) => {
    const combiner = new Combiner(options);
    for (const definition of module.functions) {
      const combined = combiner.combine(module.parseBody(definition));
      if (combined) writer.replace(definition, printFunction(combined));
    }
  });
  // The module gets types of its own while the core is at work.
  let lanes = 100;
  const onRewrite = ({ body, added, after }) => {
    const { types } = body.module;
    types.vector(types.float(TypeKind.Half), ++lanes);
    expect(added.map((node) => formatInstruction(body, node))).toEqual(after.slice(0, added.length));
  };
  const onFunction = (before, after) => expect(formatFunction(after)).not.toBe(formatFunction(before));
  expect(optimize(source, { ...options, onRewrite, onFunction })).toEqual(result);
  expect([inPipeline, asBodies]).toEqual([result.output, result.output]);
  return result;
}

const define = (name, lines, attributes = "") =>
  `define i64 @${name}(i64 %x) ${attributes} {\n  ${lines.join("\n  ")}\n}\n`;
const sum = ["%a = add i64 %x, 1", "%b = add i64 %a, 2", "ret i64 %b"];

test.each([1, 2, 3])("random functions come out the same every way, seed %i", (seed) => {
  const source = mergeModules(fc.sample(randomFunctions({}), { seed, numRuns: 100 }));
  const { statistics } = expectSameEveryWay(seed === 3 ? source.replaceAll("\n", "\r\n") : source);
  expect(statistics.changedFunctions).toBeGreaterThan(60);
});

test("what lies between changed functions is kept", () => {
  const least = ["%less = icmp ult i64 %x, 9", "%r = select i1 %less, i64 %x, i64 9", "ret i64 %r"];
  const between = `@between = global i8 0 ; stays\n${define("untouchable", sum, "noinline optnone")}`;
  const { output } = expectSameEveryWay(define("first", sum) + between + define("least", least));
  expect(output).toContain(between);
  expect(output).toContain("declare i64 @llvm.umin.i64(i64, i64)");
});

test("each function is combined for its own target", () => {
  const lines = ["%r = shl i64 %x, 5", "%y = mul i64 %x, %x", "%c = shl i64 %y, 2", "%z = xor i64 %x, 7"];
  lines.push("%t = sub i64 %z, %r", "%s = sub i64 %t, %c", "ret i64 %s");
  const functions = ["+m,+zba", "+m,+zba", "+m", "+m,+zba"].map((features, index) =>
    define(`f${index}`, lines, `"target-features"="${features}"`),
  );
  const { output } = expectSameEveryWay(`target triple = "riscv64"\n${functions.join("")}`);
  const [shaped, , generic, last] = output.split(/define .*/).slice(1);
  expect([shaped === generic, shaped === last]).toEqual([false, true]);
});

test("a run goes on after a function that runs out of fuel", () => {
  const long = ["%a = add i64 %x, 1", "%b = add i64 %a, 2", "%c = add i64 %b, 3", "ret i64 %c"];
  const result = expectSameEveryWay(define("f", long) + define("g", sum) + define("h", long), { fuel: 1 });
  expect(result.warnings).toEqual([expect.stringMatching(/^@f ran out/), expect.stringMatching(/^@h ran out/)]);
});

test("an optimizer makes parts in any order, and goes on after a bad module", () => {
  const optimizer = new Optimizer();
  const read = (text) => optimizer.read(text.length, { fill: (bytes) => bytes.set(Buffer.from(text)) });
  expect(() => read("define")).toThrow("<input>:1:7: error:");
  expect(() => optimizer.combinePart(0)).toThrow("no module");
  read(define("early", ["%a = add i64 %b, 1", "%b = add i64 1, 1", "ret i64 %a"]));
  expect(() => optimizer.combinePart(0)).toThrow(":2:16: error: '%b' is not defined");

  const source = Array.from({ length: 8000 }, (_, index) => define(`f${index}`, sum)).join("");
  read(source);
  expect(partCount(source.length)).toBe(3);
  const [third, first, second] = [2, 0, 1].map((index) => Buffer.from(optimizer.combinePart(index).text));
  const folded = source.replaceAll("%a = add i64 %x, 1\n  %b = add i64 %a, 2", "%b = add i64 %x, 3");
  expect(`${first}${second}${third}` === folded).toBe(true);
  expect(() => optimizer.combinePart(3)).toThrow(RangeError);
});
