// Functions that are optimised for size get only the rewrites that are sure to save bytes.
import { compileTarget, optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { expectRefines } from "../verify/testing/mod.ts";
import { targets } from "./mod.ts";
import { riscv64Zba } from "./riscv/mod.ts";
import { withBytes } from "./shorthand.ts";
import { countedLoop } from "./testing/counted_loop.ts";

const LOAD = "%x = load i32, ptr %in";
const STORE = "store i32 %r, ptr %out";
const zeros = [LOAD, "%r = call i32 @llvm.ctlz.i32(i32 %x, i1 true)", STORE];
const flipped = ["%x = load i8, ptr %in", "%f = xor i8 %x, -128", "%r = sext i8 %f to i32", STORE];
const loop = (body, attribute) => countedLoop(body, { attributes: `${attribute} "target-features"="+m,+d,+zba"` });
const fired = (source) => [...expectRefines(source, { targets, stable: false }).hits.keys()];

describe.each(["optsize", "minsize"])("with %s", (attribute) => {
  test.each([
    ["count-by-exponent", zeros],
    ["offset-binary", flipped],
  ])("%s fires, since the code gets shorter with any registers", (name, body) => {
    expect(fired(loop(body, attribute))).toEqual([name]);
  });

  const product = (name) => [
    `%${name}1 = shl i32 %x, %a`,
    `%${name}2 = mul i32 %${name}1, %b`,
    `store volatile i32 %${name}2, ptr %out`,
  ];

  test.each([
    ["copy-bytes", "is longer", ["call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %in, i64 16, i1 false)"]],
    ["hold-constant", "only runs faster", [LOAD, "%r = mul i32 %x, 23", STORE]],
    ["same-value", "keeps a value alive for longer", [LOAD, ...product("p"), ...product("q")]],
    ["add-add-const", "may save only two bytes", [LOAD, "%y = add i32 %x, 1", "%r = add i32 %y, 2", STORE]],
  ])("%s, which %s, does not fire", (name, _, body) => {
    expect(fired(loop(body, ""))).toContain(name);
    expect(fired(loop(body, attribute))).toEqual([]);
  });

  test("a target that gives no lengths changes nothing", () => {
    const instructions = riscv64Zba.instructions.map((one) => ({ ...one, bytes: undefined }));
    const source = loop(flipped, attribute);
    expect(optimize(source, { target: { ...riscv64Zba, variants: [], instructions } }).output).toBe(source);
  });
});

test("a sequence is as long as its instructions, and an estimate has no length unless it gives one", () => {
  const rows = [
    { emit: "add $, x; div $, y" },
    { emit: "" },
    { emit: "add", estimate: true },
    { emit: "add", bytes: [6, 8] },
  ];
  const lengths = withBytes({ "add sub": [2, 4], "*": [4, 4] }, rows).map(({ bytes }) => bytes);
  expect(lengths).toEqual([[6, 8], [0, 0], undefined, [6, 8]]);
});

test("a range of lengths that is upside down is refused", () => {
  const instructions = [{ match: "(add x, y)", emit: "add $, x, y", bytes: [4, 2] }];
  expect(() => compileTarget({ ...riscv64Zba, instructions })).toThrow("bytes must be the least and the most");
});
