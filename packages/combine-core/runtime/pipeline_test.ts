// Packs. One function at a time, read by the parser alone, is the reference.
import { ModuleWriter, parseModule } from "@dagfold/ir";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { targets } from "../../targets/mod.ts";
import { mergeModules, randomFunctions } from "../../verify/testing/mod.ts";
import { Pipeline } from "../mod.ts";

function run(source, { memoize, ...options }) {
  const module = parseModule(source, { memoize });
  const pipeline = new Pipeline(module, { targets, timesPhases: false, ...options });
  const alone = vi.spyOn(pipeline, "process");
  const chunks = [];
  const changed = [];
  const writer = new ModuleWriter(module, (chunk) => chunks.push(Buffer.from(chunk)));
  pipeline.processAll(module.functions, (span) => {
    writer.replace(span, span);
    changed.push(...span.functions);
  });
  writer.finish();
  const output = Buffer.concat(chunks).toString();
  const result = { output, changed, warnings: pipeline.warnings, statistics: pipeline.statistics() };
  return { result, alone: alone.mock.calls.map(([{ name }]) => name) };
}

/** Gives the result, and the functions that were in no pack. */
function expectSameInPacks(source, options = {}) {
  const packed = run(source, { ...options, memoize: true });
  expect(packed.result).toEqual(run(source, { ...options, memoize: false }).result);
  return packed;
}

const define = (name, lines, attributes = "") =>
  `define i64 @${name}(i64 %x) ${attributes} {\n  ${lines.join("\n  ")}\n}\n`;
const sum = ["%a = add i64 %x, 1", "%b = add i64 %a, 2", "ret i64 %b"];

test.each([1, 2, 3])("random functions come out the same in packs, seed %i", (seed) => {
  const source = mergeModules(fc.sample(randomFunctions({}), { seed, numRuns: 150 }));
  const { result, alone } = expectSameInPacks(seed === 3 ? source.replaceAll("\n", "\r\n") : source);
  expect(result.changed.length).toBeGreaterThan(100);
  expect(alone.length).toBeLessThan(30);
});

test("what lies between changed functions is kept, and an unusual function is read alone", () => {
  const least = ["%less = icmp ult i64 %x, 9", "%r = select i1 %less, i64 %x, i64 9", "ret i64 %r"];
  const source = [
    define("first", sum),
    "@between = global i8 0 ; stays\n",
    define("untouchable", sum, "noinline optnone"),
    define("least", least),
    define("unusual", ["/* why */", ...sum]),
    define("last", sum),
    define("same", ["ret i64 %x"]),
  ].join("");
  const { result, alone } = expectSameInPacks(source);
  expect([result.changed, alone]).toEqual([[0, 2, 3, 4], ["unusual"]]);
  expect(result.output).toContain("declare i64 @llvm.umin.i64(i64, i64)");
});

test("each function is combined for its own target", () => {
  const lines = ["%r = shl i64 %x, 5", "%y = mul i64 %x, %x", "%c = shl i64 %y, 2", "%z = xor i64 %x, 7"];
  lines.push("%t = sub i64 %z, %r", "%s = sub i64 %t, %c", "ret i64 %s");
  const functions = ["+m,+zba", "+m,+zba", "+m", "+m,+zba"].map((features, index) =>
    define(`f${index}`, lines, `"target-features"="${features}"`),
  );
  const { result, alone } = expectSameInPacks(`target triple = "riscv64"\n${functions.join("")}`);
  const [shaped, , generic] = result.output.split(/define .*/).slice(1);
  expect([shaped === generic, alone]).toEqual([false, ["f2", "f3"]]);
});

test("a pack goes on after a function that runs out of fuel", () => {
  const long = ["%a = add i64 %x, 1", "%b = add i64 %a, 2", "%c = add i64 %b, 3", "ret i64 %c"];
  const { result } = expectSameInPacks(define("f", long) + define("g", sum) + define("h", long), { fuel: 1 });
  expect(result.warnings).toEqual([expect.stringMatching(/^@f ran out/), expect.stringMatching(/^@h ran out/)]);
});

test("of the errors that combining and parsing find, the first in the file is reported", () => {
  const early = define("early", ["%a = add i64 %b, 1", "%b = add i64 1, 1", "ret i64 %a"]);
  const unknown = define("unknown", ["return"]);
  expect(() => run(define("f", sum) + early + unknown, { memoize: true })).toThrow(":7:16: error: '%b' is not defined");
  expect(() => run(define("f", sum) + unknown + early, { memoize: true })).toThrow(/:7:3: .*return/);
});
