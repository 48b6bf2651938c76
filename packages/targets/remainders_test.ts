import { expect, test } from "vitest";
import { expectRefines } from "../verify/testing/mod.ts";
import { riscv64Zba } from "./mod.ts";

const remainder = (mask, divisor) => `define i8 @f(i8 %x) {
  %small = and i8 %x, ${mask}
  %r = urem i8 %small, ${divisor}
  ret i8 %r
}
`;

test.each([
  [31, 17, true],
  [29, 15, true],
  [30, 15, false],
  [-1, -100, true],
  [-1, 127, false],
])("at most %i, modulo %i", (mask, divisor, isSubtraction) => {
  const { output } = expectRefines(remainder(mask, divisor), { target: riscv64Zba, runs: 200 });
  expect(output.includes("urem")).toBe(!isSubtraction);
});
