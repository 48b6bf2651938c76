import { expect, test } from "vitest";
import { weightOf } from "./execute.ts";

test.each([
  ["sh2add a0, a1, a2", 1],
  ["remuw a0, a0, a1", 10],
  ["vdivps %ymm1, %ymm0, %ymm0", 10],
  ["vldrw.u32 q0, [r0, #16]", 1],
  ["vldrb.u16 q0, [r0, q1]", 8],
  ["vstrw.32 q2, [q1, #4]", 4],
  ["vpgatherdd %ymm2, (%rdi,%ymm1,4), %ymm0", 8],
  ["vgatherqps %xmm2, (%rdi,%ymm1,4), %xmm0", 4],
  ["vgatherdpd %xmm2, (%rdi,%xmm1,8), %xmm0", 2],
])("%s counts %d times", (instruction, weight) => {
  expect(weightOf(instruction)).toBe(weight);
});
