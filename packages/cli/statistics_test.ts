import { expect, test } from "vitest";
import { manyFunctions, Sandbox } from "./testing.ts";

const targetLines = (input, options = "") =>
  new Sandbox().run(`dagfold opt --stats ${options}`, { input }).stderr.match(/^Target .*/gm);

test("--stats names each function's target and processor", () => {
  const attributes = ['"target-cpu"="x86-64"', '"target-cpu"="haswell" "tune-cpu"="znver3"', '"target-cpu"="x86-64"'];
  const functions = attributes.map((text, index) => `define void @f${index}() ${text} { ret void }\n`);
  expect(targetLines(`target triple = "x86_64"\n${functions.join("")}`)).toEqual([
    expect.stringMatching(/^Target generic, processor x86-64 \(x86-avx2 needs a processor with avx2\): @f0, @f2$/),
    "Target x86-avx2, processor haswell, tuned for znver3: @f1",
  ]);
});

test.each([
  ["", "", "the module has no target triple"],
  ['target triple = "s390x-linux"', "", "no target describes s390x-linux"],
  ['target triple = "riscv64"', "--target generic", "it was asked for"],
])("--stats says why functions are generic: %s %s", (header, options, reason) => {
  expect(targetLines(`${header}\n${manyFunctions(10)}`, options)).toEqual([
    `Target generic (${reason}): @f0, @f1, @f2, @f3, @f4, @f5, @f6, @f7 and 2 more`,
  ]);
});
