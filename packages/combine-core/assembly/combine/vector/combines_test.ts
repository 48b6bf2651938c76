import { describe, expect, test } from "vitest";
import { checked, expand, instructionsOf, LAYOUT, moduleOf, opcodesOf, unchecked } from "./testing/run.ts";

const VECTORS = "v4i32 %x, v4i32 %y, v4i32 %z, i32 %s, i32 %t";
const vector = (...lines) => moduleOf(`v4i32 <- ${VECTORS}`, lines);
const scalar = (...lines) => moduleOf(`i32 <- ${VECTORS}`, lines);
const permute = (name, value, mask) => `%${name} = shufflevector v4i32 ${value}, v4i32 poison, [${mask}]`;
const splat = (name, value, type = "v4i32") => [
  `%${name}.0 = insertelement ${type} poison, i32 ${value}, i32 0`,
  `%${name} = shufflevector ${type} %${name}.0, ${type} poison, ${type} zeroinitializer`,
];

describe("shuffles and operations", () => {
  test("two reversals around an operation cancel", () => {
    const module = vector(
      permute("a", "%x", "3, 2, 1, 0"),
      permute("b", "%y", "3, 2, 1, 0"),
      "%c = sub nsw v4i32 %a, %b",
      permute("r", "%c", "3, 2, 1, 0"),
    );
    expect(instructionsOf(checked(module))[0]).toBe(expand("sub nsw v4i32 %x, %y"));
  });

  test("a blend of a shift and a multiply is one multiply", () => {
    const module = vector(
      "%a = shl nsw v4i32 %x, <i32 1, i32 2, i32 3, i32 4>",
      "%b = mul nsw v4i32 %x, <i32 5, i32 6, i32 7, i32 9>",
      "%r = shufflevector v4i32 %a, v4i32 %b, [4, 1, 2, 7]",
    );
    expect(instructionsOf(checked(module))[0]).toBe(expand("mul v4i32 %x, <i32 5, i32 4, i32 8, i32 9>"));
  });

  test("halves that are computed apart are computed together", () => {
    const module = vector(
      ...[
        ["low", "0, 1"],
        ["high", "2, 3"],
      ].flatMap(([half, mask]) => [
        permute(`x.${half}`, "%x", mask),
        permute(`y.${half}`, "%y", mask),
        `%c.${half} = icmp ult v2i32 %x.${half}, %y.${half}`,
        `%${half} = sext v2i1 %c.${half} to v2i32`,
      ]),
      "%r = shufflevector v2i32 %low, v2i32 %high, [0, 1, 2, 3]",
    );
    expect(opcodesOf(checked(module))).toBe("icmp sext ret");
  });

  test("a poison mask lane does not reach a divisor", () => {
    const module = scalar(
      "%a = urem v4i32 %x, %z",
      "%b = urem v4i32 %y, %z",
      "%c = shufflevector v4i32 %a, v4i32 %b, [5, 2, poison, 0]",
      "%r = extractelement v4i32 %c, i64 0",
    );
    expect(opcodesOf(checked(module))).toBe("urem extractelement ret");
  });

  test("a lane that a shuffle drops is not divided by", () => {
    const module = vector(permute("a", "%x", "0, 0, 1, 1"), permute("b", "%y", "0, 0, 1, 1"), "%r = udiv v4i32 %a, %b");
    expect(checked(module)).toBe(module);
  });

  test("a repeated lane is not computed twice, since two NaNs can differ", () => {
    const module = moduleOf("v2float <- v2float %x, v2float %y", [
      "%a = fdiv v2float <float 1.0, float 2.0>, %x",
      "%b = fdiv v2float <float 3.0, float 4.0>, %y",
      "%r = shufflevector v2float %a, v2float %b, [0, 3, 0, 2]",
    ]).replaceAll(/(define|ret) <2/g, "$1 <4");
    expect(opcodesOf(checked(module))).toBe("fdiv fdiv shufflevector ret");
  });

  test("a shuffle between a bitcast and an operation does not move back and forth", () => {
    const module = moduleOf("v8i32 <- v2i64 %x", [
      "%a = shufflevector v2i64 %x, v2i64 poison, [1, 1]",
      "%b = bitcast v2i64 %a to v4i32",
      permute("c", "%b", "0, 1, 2, 3, 0, 1, 2, 3"),
      "%r = mul v8i32 %c, %c",
    ]);
    expect(opcodesOf(checked(module))).toBe("bitcast mul shufflevector ret");
  });

  test("bytes are not moved as words, where one poison byte would spoil the others", () => {
    const module = moduleOf("v8i8 <- v8i8 %x, v2i32 %y", [
      "%a = shufflevector v2i32 %y, v2i32 poison, [1, 0]",
      "%b = bitcast v2i32 %a to v8i8",
      "%r = shufflevector v8i8 %b, v8i8 %x, [0, 1, 2, 3, 8, 9, 10, 11]",
    ]);
    expect(instructionsOf(checked(module))[1]).toMatch(/^shufflevector <8 x i8>/);
  });
});

describe("splats", () => {
  const product = (lane) =>
    vector(
      permute("a", "%x", "2, 2, 2, 2"),
      permute("b", "%y", Array(4).fill(lane).join(", ")),
      "%c = mul v4i32 %a, %z",
      "%r = mul v4i32 %c, %b",
    );

  test("of one lane are reassociated, and of two lanes are not", () => {
    expect(opcodesOf(checked(product(2)))).toBe("mul shufflevector mul ret");
    expect(opcodesOf(checked(product(1)))).toBe("shufflevector shufflevector mul mul ret");
  });

  test.each(["v4i32", "nxv4i32"])("in %s are computed once, as scalars", (type) => {
    const module = moduleOf(`${type} <- i32 %s, i32 %t`, [
      ...splat("a", "%s", type),
      ...splat("b", "%t", type),
      `%r = udiv ${type} %a, %b`,
    ]);
    expect(instructionsOf(unchecked(module))[0]).toBe("udiv i32 %s, %t");
  });

  test.each([
    ["add", "shl i32 %s, 2"],
    ["xor", "ret i32 0"],
    ["umax", "ret i32 %s"],
  ])("reduce by %s to one scalar operation at most", (name, expected) => {
    const module = scalar(...splat("a", "%s"), `%r = call i32 @llvm.vector.reduce.${name}.v4i32(v4i32 %a)`);
    expect(instructionsOf(checked(module))[0]).toBe(expected);
  });

  test("of unknown length are not summed", () => {
    const module = moduleOf("i32 <- i32 %s", [
      ...splat("a", "%s", "nxv4i32"),
      "%r = call i32 @llvm.vector.reduce.add.nxv4i32(nxv4i32 %a)",
    ]);
    expect(unchecked(module)).toBe(module);
  });
});

test("reversals of scalable vectors move through an operation and cancel", () => {
  const reverse = (name, value) => `%${name} = call nxv4i32 @llvm.vector.reverse.nxv4i32(nxv4i32 ${value})`;
  const lines = [reverse("a", "%x"), reverse("b", "%y"), "%c = sdiv nxv4i32 %a, %b", reverse("r", "%c")];
  expect(instructionsOf(unchecked(moduleOf("nxv4i32 <- nxv4i32 %x, nxv4i32 %y", lines)))[0]).toBe(
    expand("sdiv nxv4i32 %x, %y"),
  );
});

test("a lane past the least length of a scalable vector is not poison", () => {
  const module = moduleOf("i32 <- nxv4i32 %x", ["%r = extractelement nxv4i32 %x, i32 4"]);
  expect(unchecked(module)).toBe(module);
});

test("a sum of floats starts from the other term only if it may be reassociated", () => {
  const sum = (flags) =>
    moduleOf("float <- v4float %x, float %s", [
      `%a = call ${flags} float @llvm.vector.reduce.fadd.v4f32(float 0.0, v4float %x)`,
      "%r = fadd reassoc nsz float %a, %s",
    ]);
  expect(instructionsOf(unchecked(sum("reassoc")))[0]).toContain("(float %s, ");
  expect(opcodesOf(unchecked(sum("nsz")))).toBe("call fadd ret");
});

test.each([
  [LAYOUT, "ret i16 513"],
  ['target datalayout = "E"', "ret i16 258"],
  ["", "bitcast v2i8 <i8 1, i8 2> to i16"],
])("a constant is cast in the byte order of '%s'", (header, expected) => {
  const module = moduleOf("i16 <- ", ["%r = bitcast v2i8 <i8 1, i8 2> to i16"], header);
  expect(instructionsOf(unchecked(module))[0]).toBe(expand(expected));
});

test("an undef lane of a condition reads both arms", () => {
  const module = vector(
    "%a = shufflevector v4i32 %x, v4i32 %y, [1, 4, 3, 6]",
    "%r = select <4 x i1> <i1 undef, i1 true, i1 false, i1 true>, v4i32 %a, v4i32 %z",
  );
  expect(instructionsOf(checked(module))[0]).toContain("<i32 1, i32 4,");
});
