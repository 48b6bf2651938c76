import { formatValue, parseModule } from "@dagfold/ir";
import { describe, expect, test } from "vitest";
import { moduleOf } from "../assembly/combine/vector/testing/run.ts";
import { getSplatValue, isSplatValue, laneOrigins } from "../mod.ts";

/** The value `%A` of a function with these lines. */
function valueA(...lines) {
  const module = parseModule(moduleOf("void <- v2i8 %x, v2i8 %y, v2i1 %c, i8 %s, i1 %b", lines));
  const body = module.parseBody(module.functions[0]);
  return { body, node: body.instructions().find((node) => body.name(node) === "A") };
}

const shuffle = (name, mask, source = "%x") => `%${name} = shufflevector v2i8 ${source}, v2i8 undef, [${mask}]`;
/** The answers with no index, with 0 and with 1. */
const answers = (value) => [undefined, 0, 1].map((index) => isSplatValue(value, index));

describe("isSplatValue", () => {
  test.each([
    ["0, 0", [true, true, false]],
    ["1, 1", [true, false, true]],
    ["0, 1", [false, false, false]],
    ["0, undef", [true, true, false]],
    ["0, poison", [true, true, false]],
    ["poison, 0", [true, false, false]],
    ["poison, poison", [true, true, true]],
    ["0, 2", [false, false, false]],
  ])("of a shuffle by <%s>", (mask, expected) => {
    expect(answers(valueA(shuffle("A", mask)))).toEqual(expected);
  });

  test.each([
    ["%A = udiv v2i8 %zero, %one", [true, false, false]],
    ["%A = ashr v2i8 <i8 42, i8 42>, %one", [true, false, true]],
    ["%A = add v2i8 <i8 42, i8 poison>, %zero", [true, true, false]],
    ["%A = add v2i8 <i8 42, i8 poison>, %one", [true, false, false]],
    ["%A = add v2i8 <i8 42, i8 undef>, %zero", [false, false, false]],
    ["%A = add v2i8 %swapped, %one", [false, false, false]],
    ["%A = shl v2i8 %one, %swapped", [false, false, false]],
    ["%A = sext v2i8 %one to v2i32", [true, false, true]],
    ["%A = bitcast v2i8 %one to v4i4", [false, false, false]],
    ["%A = select i1 %b, v2i8 %one, v2i8 zeroinitializer", [true, false, true]],
    ["%A = select v2i1 %c, v2i8 %one, v2i8 zeroinitializer", [false, false, false]],
    ["%A = call v2i8 @llvm.abs.v2i8(v2i8 %zero, i1 true)", [true, true, false]],
    ["%A = freeze v2i8 %zero", [false, false, false]],
    ["%A = add i8 %s, 1", [false, false, false]],
  ])("of %s", (line, expected) => {
    expect(answers(valueA(shuffle("zero", "0, 0"), shuffle("one", "1, 1"), shuffle("swapped", "1, 0"), line))).toEqual(
      expected,
    );
  });

  test("of a member of an overflow intrinsic", () => {
    const call = "%pair = call { v2i8, v2i1 } @llvm.uadd.with.overflow.v2i8(v2i8 %one, v2i8 %one)";
    expect(answers(valueA(shuffle("one", "1, 1"), call, "%A = extractvalue { v2i8, v2i1 } %pair, 1"))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test.each([
    ["<i8 3, i8 3>", true],
    ["<i8 3, i8 4>", false],
  ])("of a phi that a loop steps by %s", (step, expected) => {
    const loop = [
      "br label %loop",
      "loop:",
      "%A = phi v2i8 [ %zero, %0 ], [ %next, %loop ]",
      `%next = add v2i8 %A, ${step}`,
    ];
    expect(
      isSplatValue(valueA(shuffle("zero", "0, 0"), ...loop, "br i1 %b, label %loop, label %exit", "exit:"), 0),
    ).toBe(expected);
  });

  test("at any depth", () => {
    const chain = Array.from({ length: 500 }, (_, link) => `%v${link + 1} = mul v2i8 %v${link}, %v${link}`);
    expect(isSplatValue(valueA(shuffle("v0", "0, 0"), ...chain, "%A = add v2i8 %v500, %v0"))).toBe(true);
  });

  test("refuses a node or an index that cannot be one", () => {
    const value = valueA(shuffle("A", "0, 0"));
    expect(() => isSplatValue(value, -1)).toThrow(RangeError);
    expect(() => isSplatValue({ ...value, node: 1000 })).toThrow("@f has no node 1000");
    expect(isSplatValue(value, 2)).toBe(false);
  });
});

describe("getSplatValue", () => {
  const spell = (value) => value && formatValue(value.body, value.node);

  test.each([
    [["%i = insertelement v2i8 %y, i8 %s, i32 1", shuffle("A", "1, 1", "%i")], "%s"],
    [["%i = insertelement v2i8 %y, i8 %s, i32 1", "%A = insertelement v2i8 %i, i8 %s, i32 0"], "%s"],
    [["%i = insertelement v2i8 %y, i8 %s, i32 1", shuffle("A", "0, 0", "%i")], undefined],
    [[shuffle("A", "1, 0", "splat (i8 77)")], "77"],
    [["%A = add i8 %s, 1"], undefined],
  ])("of %j is %s", (lines, expected) => {
    expect(spell(getSplatValue(valueA(...lines)))).toBe(expected);
  });
});

describe("laneOrigins", () => {
  test("names each kind of origin", () => {
    const value = valueA(
      "%i = insertelement v2i8 %y, i8 %s, i32 0",
      "%A = shufflevector v2i8 %i, v2i8 <i8 7, i8 undef>, [1, 0, 2, 3, poison]",
    );
    const [, y, , s] = value.body.arguments();
    expect(laneOrigins(value)).toEqual([
      { kind: "lane", source: y, lane: 1, text: "%y" },
      { kind: "scalar", source: s, text: "%s" },
      { kind: "constant", text: "7" },
      { kind: "undef", text: "undef" },
      { kind: "poison", text: "poison" },
    ]);
  });

  test("has none for a scalar", () => {
    expect(laneOrigins(valueA("%A = add i8 %s, 1"))).toBeUndefined();
  });
});
