// The forms that speak of lanes, typed GEPs and computed facts, from the parser to the matcher.
import { describe, expect, test } from "vitest";
import { optimize, parseRules } from "../mod.ts";

const layout = 'target datalayout = "e"';

/** Wraps `;`-separated instructions, the last of which is `%r`, in a function. Undefined if the rule does not fire. */
function rewritten(rule, signature, instructions, header = "") {
  const [type, parameters] = signature.split(" <- ");
  const source = `${header}\ndefine ${type} @f(${parameters}) {\n  ${instructions.replaceAll("; ", "\n  ")}\n  ret ${type} %r\n}`;
  let after;
  const onRewrite = (rewrite) => {
    if (rewrite.name === "r") after ??= rewrite.after.join("; ").replace(/%[\w.]+ = /g, "");
  };
  optimize(source, { builtInRules: false, rules: [{ name: "test.rules", text: `r: ${rule}` }], fuel: 1, onRewrite });
  return after;
}

const mask = (entries) => `<${entries.split(" ").length} x i32> <${entries.replace(/\w+/g, "i32 $&,").slice(0, -1)}>`;
const shuffle = (entries) => `%r = shufflevector <4 x i8> %x, <4 x i8> %y, ${mask(entries)}`;
const vectors = "<4 x i8> <- <4 x i8> %x, <4 x i8> %y, i8 %s, i64 %i";

describe("masks", () => {
  test.each([
    ["M", "is_identity(M)", "0 poison 2 3", "0 1 2 7"],
    ["M", "is_reverse(M)", "3 2 1 0", "3 2 0 1"],
    ["M", "is_blend(M)", "0 5 2 7", "0 5 3 7"],
    ["M", "is_permutation(M)", "1 0 3 2", "1 0 3 poison"],
    ["M", "no_repeats(M)", "poison 5 poison 2", "2 5 poison 2"],
    ["M", "has_poison(M)", "1 poison 2 3", "1 1 2 3"],
    ["M", "any(M >= lanes(x))", "1 4 2 3", "1 poison 2 3"],
    ["M", "M[1] == 6", "1 6 2 3", "1 poison 2 3"],
    ["M", "true", "1 6 2 3", "1 undef 2 3"],
    ["LANE ^ 1", "true", "1 0 poison 2", "1 0 2 3"],
    ["[3, poison, 0, 4]", "true", "3 poison poison 4", "3 1 0 4"],
  ])("`%s` if `%s` takes %s, and not %s", (pattern, condition, taken, left) => {
    const rule = `(shufflevector x, y, ${pattern}) -> y if ${condition}`;
    expect(rewritten(rule, vectors, shuffle(taken))).toBe("%y");
    expect(rewritten(rule, vectors, shuffle(left))).toBeUndefined();
  });

  test.each([
    ["M[3 - LANE]", "2 poison 1 6"],
    ["M + 2", "poison 3 poison 4"],
    ["select(is_poison(M), 0, M / 2)", "3 0 0 1"],
    ["[M[0], 0, poison, 7]", "6 0 poison 7"],
  ])("`%s` is %s", (expression, entries) => {
    const rule = `(shufflevector x, y, M) -> (shufflevector y, x, ${expression})`;
    expect(rewritten(rule, vectors, shuffle("6 1 poison 2"))).toContain(mask(entries));
  });

  test("the result must have the lanes of the root", () => {
    const narrow = "<2 x i8> <- <4 x i8> %x, <4 x i8> %y";
    expect(rewritten("(shufflevector x, _, M) -> x", narrow, shuffle("0 1"))).toBeUndefined();
  });
});

test("a constant index is a number of any type, and names a lane", () => {
  const rule = "(insertelement v, (extractelement w, C), C) -> (shufflevector v, w, select(LANE == C, C + 4, LANE))";
  const moved = (from, to) => `%e = extractelement <4 x i8> %y, ${from}; %r = insertelement <4 x i8> %x, i8 %e, ${to}`;
  expect(rewritten(rule, vectors, moved("i32 2", "i64 2"))).toContain(mask("0 1 6 3"));
  expect(rewritten(rule, vectors, moved("i32 2", "i64 1"))).toBeUndefined();
  expect(rewritten(rule, vectors, moved("i64 %i", "i64 %i"))).toBeUndefined();
});

test("in a rule about vectors a constant is a splat", () => {
  const rule = "(vector.reduce.add (mul x, C)) -> (mul (vector.reduce.add x), C)";
  const sum = (constant) => `%m = mul <2 x i8> %x, ${constant}; %r = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %m)`;
  expect(rewritten(rule, "i8 <- <2 x i8> %x", sum("<i8 3, i8 poison>"))).toMatch(/mul i8 %\S+, 3$/);
  expect(rewritten(rule, "i8 <- <2 x i8> %x", sum("<i8 3, i8 5>"))).toBeUndefined();
});

test("a scalable vector matches unless the rule counts its lanes", () => {
  const type = "<vscale x 2 x i8>";
  const sum = `%r = call i8 @llvm.vector.reduce.add.nxv2i8(${type} %x)`;
  const rule = "(vector.reduce.add x) -> (extractelement x, 0)";
  expect(rewritten(rule, `i8 <- ${type} %x`, sum)).toContain("extractelement");
  expect(rewritten(`${rule} if lanes(x) == 2`, `i8 <- ${type} %x`, sum)).toBeUndefined();
});

describe("reshape", () => {
  const signature = "<2 x i32> <- <8 x i8> %x";
  const cast = "%r = bitcast <8 x i8> %x to <2 x i32>";

  test("`bitcast` still keeps the lanes", () => {
    expect(rewritten("(bitcast x) -> poison", signature, cast)).toBeUndefined();
    expect(rewritten("(reshape x) -> poison", signature, cast)).toBe("poison");
  });

  test.each([
    ["i16", "<4 x i16>"],
    ["i64", "i64"],
    ["i24", undefined],
  ])("lanes of %s give %s", (lane, type) => {
    const after = rewritten(`(reshape x) -> (reshape (not (reshape:${lane} x))) keep always`, signature, cast);
    expect(after?.match(/ to (.*?);/)[1]).toBe(type);
  });

  test("the byte order needs a data layout", () => {
    const rule = "(reshape x) -> poison if LITTLE_ENDIAN";
    const outcomes = [layout, 'target datalayout = "E"', ""].map((header) => rewritten(rule, signature, cast, header));
    expect(outcomes).toEqual(["poison", undefined, undefined]);
  });
});

test.each([
  ["(getelementptr C, p, i) -> (gep p, (mul i, C)) keep always", "{ i32, i8 }", /^mul i64 %i, 8; getelementptr i8/],
  ["(getelementptr C, p, i) -> (getelementptr C, p, 1)", "{ i32, i8 }", /getelementptr \{ i32, i8 \}, ptr %p, i64 1/],
  ["(getelementptr i32, p, i) -> (getelementptr i16, p, i)", "float", /getelementptr i16,/],
  ["(getelementptr C, p, i) -> (getelementptr 3 * C, p, i)", "i8", /getelementptr \[3 x i8\],/],
  ["(getelementptr i32, p, i) -> p", "i64", /^undefined$/],
  ["(getelementptr C, p, i) -> p", "<vscale x 2 x i32>", /^undefined$/],
  ["(getelementptr C, p, i) -> p", "[0 x i32]", /^undefined$/],
])("`%s` on %s", (rule, element, expected) => {
  const after = rewritten(rule, "ptr <- ptr %p, i64 %i", `%r = getelementptr ${element}, ptr %p, i64 %i`, layout);
  expect(String(after)).toMatch(expected);
});

test("`ptrtoaddr` is matched, and is not written for an older release", () => {
  const cast = (opcode) => `%r = ${opcode} ptr %p to i64`;
  expect(rewritten("(ptrtoaddr p) -> (ptrtoint p)", "i64 <- ptr %p", cast("ptrtoaddr"), layout)).toContain("ptrtoint");
  expect(rewritten("(ptrtoint p) -> (ptrtoaddr p)", "i64 <- ptr %p", cast("ptrtoint"), layout)).toBeUndefined();
});

test.each([
  ["nonneg(x - y)", true],
  ["nonneg(y - x)", false],
  ["known(ult, x + y, 64)", true],
  ["known(ult, (add x, y), 40)", false],
  ["unsigned_max(x >>u 4) == 1", true],
  ["no_common_bits(x, 0xc0)", true],
])("`%s` is %s", (condition, holds) => {
  const signature = "i8 <- i8 range(i8 16, 32) %x, i8 range(i8 0, 16) %y";
  expect(rewritten(`(shl x, y) -> 7 if ${condition}`, signature, "%r = shl i8 %x, %y") !== undefined).toBe(holds);
});

test.each([
  ["(add (§load p), x) -> x", "cannot have `load`: rules do not see memory"],
  ["(§phi [x, a], [x, b]) -> x", "cannot have `phi`: rules do not see control flow"],
  ["(§call @f(x)) -> x", "other calls are opaque"],
  ["(§addrspacecast p) -> p", "the prover has no model"],
  ["(§llvm.umin x, x) -> x", "without `llvm.`"],
  ["(§getelementptr i32, p, i, j) -> p", "has one index"],
  ["(getelementptr §T, p, i) -> p", "or the size of an element"],
  ["(shufflevector x, y, §m) -> x", "a mask is a constant"],
  ["(shufflevector x, y, M) -> x if §M == 0", "differs from lane to lane"],
  ["(shufflevector x, y, M) -> x if §all(LANE == 0)", "over which lanes"],
  ["(shufflevector x, y, M) -> (shufflevector x, y, §width(x))", "made of lane numbers"],
  ["(extractelement (shufflevector x, y, §C), C) -> poison", "both a mask and an index"],
  ["(vector.reduce.add (§vector.reduce.add x)) -> poison", "expected a vector, found a scalar"],
  ["(add x, y) -> (reshape (§xor (reshape x), -1))", "cannot tell how many lanes"],
  ["(add x, y) -> x if nonzero(x §/u y)", "with no flag, division"],
  ["(add x, y) -> x if not_poison(x §+ y)", "takes the name of a value"],
  ["(add x, y) -> x keep §it", "expected `always` or `cheaper`"],
])("refuses `%s`", (marked, message) => {
  const place = `:1:${marked.indexOf("§") + 4}:`;
  expect(() => parseRules(`r: ${marked.replace("§", "")}`)).toThrow(new RegExp(`${place}.*${message}`));
});

test("a file's own names come before those of the language", () => {
  const text =
    "let is_identity(c) = c == 1\nlet splat(x) = (add x, 0)\nset reductions = mul\nr: (R (splat x), C) -> x if is_identity(C) for R in reductions";
  expect(parseRules(text)[0].variants).toHaveLength(1);
});
