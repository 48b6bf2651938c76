import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { baseOpOf, Family, inFamily, isInstructionOp, isSignedOp, Op, opName, opNamed, opsIn } from "../mod.ts";

const ops = Object.values(Op).filter((op) => typeof op === "number" && op !== Op.Count);
const letters = (name) => name.toLowerCase().replace(/^vector\.(?=reduce)|[._]/g, "");

test("every opcode has a row with its own name", () => {
  expect(ops.map((op) => letters(opName(op)))).toEqual(ops.map((op) => letters(Op[op])));
  for (const op of ops.filter(isInstructionOp)) expect(opNamed(opName(op))).toBe(op);
});

test("the name of a checked, saturating or reducing operation tells its base and sign", () => {
  const derived = Family.Overflow | Family.Saturating | Family.SaturatingShift | Family.IntegerReduction;
  for (const op of opsIn(derived)) {
    expect(opName(op)).toContain(opName(baseOpOf(op)));
    expect(isSignedOp(op)).toBe(/^(vector.reduce.)?s/.test(opName(op)));
    expect(inFamily(baseOpOf(op), Family.IntegerBinary | Family.MinMax)).toBe(true);
  }
});

test("no source depends on the order of the opcodes", () => {
  const packages = new URL("../..", import.meta.url);
  const files = readdirSync(packages, { recursive: true }).filter((file) => !/dist|generated|node_modules/.test(file));
  const usesOrder = /( [<>]=?| [-+]) Op\.(?!Count)[A-Z]|\bOp\.(?!Count)\w+ ([<>]=?|[-+]) /;
  const sources = files.filter((file) => file.endsWith(".ts"));
  expect(sources.length).toBeGreaterThan(300);
  expect(sources.filter((file) => usesOrder.test(readFileSync(new URL(file, packages), "utf8")))).toEqual([]);
});
