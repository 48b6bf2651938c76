import fc from "fast-check";
import { expect, test } from "vitest";
import { bfloat, double, half, single } from "./float_format.ts";

test("rounds to float as the hardware does", () => {
  const nearFloats = fc.double({ noNaN: true, min: -4e38, max: 4e38 });
  const property = fc.property(nearFloats, (value) => {
    expect(single.toNumber(single.fromNumber(value))).toBe(Math.fround(value));
    expect(double.toNumber(double.fromNumber(value))).toBe(value);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([half, bfloat])("every 16-bit value comes back, and ties go to even", (format) => {
  const wrong = [];
  for (let bits = 0n; bits < format.infinity - 1n; bits++) {
    const [value, next] = [format.toNumber(bits), format.toNumber(bits + 1n)];
    if (format.fromNumber(value) !== bits || format.fromNumber((value + next) / 2) !== bits + (bits & 1n))
      wrong.push(bits);
  }
  expect(wrong).toEqual([]);
});

test("overflows at the midpoint past the greatest value", () => {
  expect([65519.9, 65520].map((value) => half.toNumber(half.fromNumber(value)))).toEqual([65504, Infinity]);
});
