import { execFileSync } from "node:child_process";
import { optimize } from "@dagfold/combine-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { opaqueStatements } from "./generate/opaque_statements.ts";
import { mergeModules, randomFunctions } from "./mod.ts";

function expectValidOutput(input) {
  const { output, statistics } = optimize(input);
  for (const text of [input, output]) execFileSync("opt-22", ["-passes=verify", "-disable-output"], { input: text });
  return { output, hits: statistics.hits };
}

const inDeadBlock = (entry, dead) => `define void @f(ptr %p, <256 x i32> %v) gc "shadow-stack" {
  entry:
    ${entry}
    br i1 false, label %dead, label %end
  dead:
    ${dead}
    br label %end
  end:
    ret void
  }`;

test("a tile in a block that never runs does not become poison", () => {
  const dead = `%tile = call x86_amx @llvm.x86.cast.vector.to.tile.v256i32(<256 x i32> %v) nounwind willreturn memory(none)
    call void @llvm.x86.tilestored64.internal(i16 16, i16 64, ptr %p, i64 64, x86_amx %tile)`;
  expect(expectValidOutput(inDeadBlock("", dead)).output).toContain("x86_amx %tile)");
});

test("nor does the cast of a stack slot that an intrinsic needs", () => {
  const dead = "%root = bitcast i32** %slot to i8**\ncall void @llvm.gcroot(i8** %root, i8* null)";
  expect(expectValidOutput(inDeadBlock("%slot = alloca i32*", dead)).output).toContain("@llvm.gcroot(i8** %root");
});

test.each([
  ["of every kind", {}],
  ["with a target's own types", { features: ["integer", "control"], statements: opaqueStatements }],
])("LLVM accepts what becomes of random functions %s", (_, options) => {
  const modules = fc.sample(randomFunctions(options), { seed: 1, numRuns: 500 });
  expect(expectValidOutput(mergeModules(modules)).hits.get("dead-edge")).toBeGreaterThan(0);
});
