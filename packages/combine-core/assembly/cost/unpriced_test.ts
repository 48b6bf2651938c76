import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { generic, riscv64Zba, targets } from "../../../targets/mod.ts";
import { checked, LAYOUT, moduleOf, opcodesOf } from "../combine/vector/testing/run.ts";

const on = (triple) => `${LAYOUT}\ntarget triple = "${triple}"`;
const withAttributes = (module, attributes) => module.replace(") {\n", `) ${attributes} {\n`);

const TWO_SHUFFLES = [
  "v4i32 <- v4i32 %x, v4i32 %y",
  ["%a = shufflevector v4i32 %x, v4i32 %y, [0, 4, 1, 5]", "%r = shufflevector v4i32 %a, v4i32 poison, [3, 2, 1, 0]"],
];
const VECTOR_SUM = ["v4i32 <- v4i32 %x", ["%a = add v4i32 %x, splat (i32 1)", "%r = add v4i32 %a, splat (i32 2)"]];
const SCALAR_SUM = ["i64 <- i64 %x", ["%a = add i64 %x, 1", "%r = add i64 %a, 2"]];
const FREE_TRUNC = [
  "i32 <- i32 %x",
  [
    "%w = zext i32 %x to i64",
    "%a = and i64 %w, 4294967288",
    "call void (...) @use(i64 %w, i64 %a)",
    "%r = trunc i64 %a to i32",
  ],
];
const UNREAD_LANE = [
  "i32 <- v2i32 %x, ptr %p",
  [
    "%a = add v2i32 %x, <i32 1, i32 2>",
    "%b = shufflevector v2i32 %a, v2i32 poison, [0, 0]",
    "%c = shufflevector v2i32 %a, v2i32 %x, [0, 3]",
    "store v2i32 %b, ptr %p",
    "%r = call i32 @llvm.vector.reduce.mul.v2i32(v2i32 %c)",
  ],
];
/** Parts `%x` into its even and odd lanes, does an operation on each, and puts the lanes back. */
const onFields = (even, odd) => [
  "v8i16 <- v8i16 %x",
  [
    "%even = shufflevector v8i16 %x, v8i16 poison, [0, 2, 4, 6]",
    "%odd = shufflevector v8i16 %x, v8i16 poison, [1, 3, 5, 7]",
    `%a = ${even.replace("_", "v4i16 %even")}`,
    `%b = ${odd.replace("_", "v4i16 %odd")}`,
    "%r = shufflevector v4i16 %a, v4i16 %b, [0, 4, 1, 5, 2, 6, 3, 7]",
  ],
];
const MY_RULE = { name: "my.rules", text: "my-sum: (add (add x, 1), 2) -> (add x, 3)" };

describe("on a machine with no description", () => {
  const AARCH64 = on("aarch64-linux-gnu");

  test.each([
    ["no shuffle is made", TWO_SHUFFLES],
    ["no vector operation is made", VECTOR_SUM],
    ["no vector constant is changed", UNREAD_LANE],
    ["no shift by a splat becomes one by lanes", onFields("lshr _, splat (i16 1)", "lshr _, splat (i16 2)")],
    ["no shift becomes a multiply", onFields("shl _, splat (i16 1)", "mul _, splat (i16 11)")],
    ["no operation takes the place of a trunc", FREE_TRUNC],
  ])("%s, as it is for no machine", (_, [signature, lines]) => {
    const module = moduleOf(signature, lines, AARCH64);
    for (const options of [{}, { targets }, { target: generic }]) expect(optimize(module, options).output).toBe(module);
    for (const header of [LAYOUT, on("unknown-unknown-unknown")]) {
      const anywhere = moduleOf(signature, lines, header);
      expect(checked(anywhere, { targets })).not.toBe(anywhere);
    }
  });

  test.each([
    ["scalars are combined", SCALAR_SUM, "add ret"],
    ["shuffles go from around the same work", onFields("lshr _, splat (i16 3)", "lshr _, splat (i16 3)"), "lshr ret"],
    [
      "shuffles that cancel go",
      [
        "v2i32 <- v2i32 %x",
        ["%a = shufflevector v2i32 %x, v2i32 poison, [1, 0]", "%r = shufflevector v2i32 %a, v2i32 poison, [1, 0]"],
      ],
      "ret",
    ],
    [
      "equal vectors are shared",
      ["v2i32 <- v2i32 %x", ["%a = mul v2i32 %x, %x", "%b = mul v2i32 %x, %x", "%r = sub v2i32 %a, %b"]],
      "ret",
    ],
    [
      "a scalar is not passed through a vector",
      [
        "i32 <- i32 %x, v2i32 %v",
        ["%a = insertelement v2i32 %v, i32 %x, i32 1", "%r = extractelement v2i32 %a, i32 1"],
      ],
      "ret",
    ],
  ])("%s", (_, [signature, lines], opcodes) => {
    expect(opcodesOf(checked(moduleOf(signature, lines, AARCH64)))).toBe(opcodes);
  });

  test("the user's rules still fire", () => {
    expect(opcodesOf(checked(moduleOf(...VECTOR_SUM, AARCH64), { rules: [MY_RULE] }))).toBe("add ret");
  });
});

test("a description without vector instructions prices no vector register", () => {
  const [scalars, vectors] = ["+zba", "+zba,+v"].map((features) =>
    withAttributes(moduleOf(...VECTOR_SUM, on("riscv64")), `"target-features"="${features}"`),
  );
  expect(opcodesOf(checked(scalars, { targets }))).toBe("add ret");
  expect(optimize(vectors, { targets }).output).toBe(vectors);
});

describe.each(["optsize", "minsize"])("in a function with %s", (attribute) => {
  const small = (signature, lines) => withAttributes(moduleOf(signature, lines), attribute);

  test.each([
    [
      "a sum of products",
      "i64 <- i64 %x, i64 %y",
      ["%a = mul i64 %x, 23", "%b = mul i64 %y, 77", "%r = add i64 %a, %b"],
    ],
    ["a sum", ...SCALAR_SUM],
    ["dead code", "i64 <- i64 %x", ["%dead = mul i64 %x, %x", "%r = sub i64 0, %x"]],
    ["an address with no offset", "ptr <- ptr %p", ["%r = getelementptr i8, ptr %p, i64 0"]],
    ["a needless mask", "i32 <- i8 %x", ["%w = zext i8 %x to i32", "%r = and i32 %w, 255"]],
    ["a store that is overwritten", "void <- ptr %p, i8 %x", ["store i8 0, ptr %p", "store i8 %x, ptr %p"]],
  ])("%s stays, with a target or without", (_, signature, lines) => {
    const module = small(signature, lines);
    for (const options of [{}, { target: riscv64Zba }]) expect(optimize(module, options).output).toBe(module);
    const fast = moduleOf(signature, lines);
    expect(optimize(fast, { target: riscv64Zba }).output).not.toBe(fast);
  });

  test("the user's rules still fire", () => {
    expect(opcodesOf(checked(small(...SCALAR_SUM), { rules: [MY_RULE] }))).toBe("add ret");
  });
});
