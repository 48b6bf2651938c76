import { parseModule } from "@dagfold/ir";
import { describe, expect, test } from "vitest";
import { formatSelection, Multiply, optimize, Selector, TargetError } from "../mod.ts";

const toy = {
  name: "toy",
  summary: "",
  architectures: ["toy"],
  detect: [{ features: ["shadd"] }],
  parameters: { RegisterBits: 32, VectorBits: 64, LargestAddShift: 4, GreatestDisplacement: 255 },
  instructions: [
    { match: "C:u8", emit: "li $, C" },
    { match: "C", emit: "hi $, C; lo $, C" },
    { match: "(add x, y)", types: "i32", emit: "add $, x, y" },
    { match: "(add x, y)", types: "vi16 vi32", emit: "vadd.{bits} $, x, y" },
    { match: "(add x, C:u8)", types: "i32", emit: "addi $, x, C" },
    { match: "(sub x, y)", types: "i32", emit: "sub $, x, y" },
    { match: "(shl x, C:u5)", types: "i32", emit: "shl $, x, C" },
    { match: "(add (shl x, C:1..4), y)", types: "i32", emit: "shadd $, x, y, C" },
    { match: "(mul x, y)", types: "i32", emit: "mul $, x, y", cost: 4, latency: 5 },
    { match: "(load @a)", emit: "ld $, a" },
    { match: "(ret x)", emit: "ret x" },
  ],
};

const withInstructions = (...instructions) => ({ ...toy, instructions: [...instructions, ...toy.instructions] });

function define(lines, { type = "i32", attributes = "" } = {}) {
  const body = [...lines, `ret ${type} %r`].map((line) => `  ${line}\n`).join("");
  return `target datalayout = "e-p:32:32"\ndefine ${type} @f(${type} noundef %x, ${type} %y, ptr %p) ${attributes} {\n${body}}\n`;
}

function select(source, target = toy) {
  const module = parseModule(source);
  return new Selector({ target }).select(module.parseBody(module.functions[0]));
}

const listed = (source, target) =>
  select(source, target)
    .blocks.flatMap(({ instructions }) => instructions.map(({ text }) => text))
    .slice(0, -1);

describe("selection", () => {
  test("takes the largest pattern, in either order of operands", () => {
    expect(listed(define(["%s = shl i32 %x, 4", "%r = add i32 %y, %s"]))).toEqual(["shadd %r, %x, %y, 4"]);
    expect(listed(define(["%s = shl i32 %x, 5", "%r = add i32 %y, %s"]))).toEqual(["shl %s, %x, 5", "add %r, %y, %s"]);
  });

  test("loads a constant that no instruction can hold, once", () => {
    expect(listed(define(["%a = add i32 %x, 256", "%b = add i32 %a, 255", "%r = add i32 %b, 256"]))).toEqual([
      ...["hi v1, 256", "lo v1, 256"],
      ...["add %a, %x, v1", "addi %b, %a, 255", "add %r, %b, v1"],
    ]);
  });

  test("turns a GEP into arithmetic, and folds what the addressing modes allow", () => {
    const source = define(["%q = getelementptr [4 x i32], ptr %p, i32 %x, i32 2", "%r = load i32, ptr %q"]);
    expect(listed(source)).toEqual(["shadd v1, %x, %p, 4", "ld %r, [v1 + 8]"]);
    const indexed = { ...toy, parameters: { ...toy.parameters, IndexScales: 1 + 16, IndexWithDisplacement: 1 } };
    expect(listed(source, indexed)).toEqual(["ld %r, [%p + 16*%x + 8]"]);
  });

  test("expands the multiplies that the description names", () => {
    const source = define(["%r = mul i32 %x, 15"]);
    expect(listed(source)).toEqual(["li v1, 15", "mul %r, %x, v1"]);
    const expanding = { ...toy, parameters: { ...toy.parameters, Multiplies: Multiply.NextToPower } };
    expect(listed(source, expanding)).toEqual(["shl v1, %x, 4", "sub %r, v1, %x"]);
  });

  test("splits a type that is wider than a register, and marks estimates", () => {
    const source = define(["%a = add <8 x i32> %x, %y", "%r = xor <8 x i32> %a, %y"], { type: "<8 x i32>" });
    expect(formatSelection(select(source)).replace(/ +/g, " ").split("\n")).toEqual([
      " vadd.32 %a, %x, %y ; 4 instructions",
      " xor %r, %a, %y ; 4 instructions, estimate",
      " ret %r",
      " ; 9 instructions (4 estimated), cost 9, critical path 3",
    ]);
  });

  test("counts cost and the critical path as described", () => {
    const source = define(["%a = mul i32 %x, %y", "%b = sub i32 %x, %y", "%r = add i32 %a, %b"]);
    expect(select(source)).toMatchObject({ count: 4, cost: 7, latency: 7, estimated: 0 });
  });

  test("keeps a shared value out of a pattern that needs one use", () => {
    const target = withInstructions({ match: "(add (mul x, y), z)", emit: "mla $, x, y, z", oneUse: true });
    expect(listed(define(["%a = mul i32 %x, %y", "%r = add i32 %a, %y"]), target)).toEqual(["mla %r, %x, %y, %y"]);
    expect(listed(define(["%a = mul i32 %x, %y", "%r = add i32 %a, %a"]), target)).toHaveLength(2);
  });

  test.each([
    ["C:s4", [-8, 7], [-9, 8]],
    ["C:2..5", [2, 5], [1, 6]],
    ["C:mask", [1, 4095], [0, 4094]],
    ["C:u2<<4", [16, 48], [8, 64]],
    ["C:u2<<*", [3, 3072], [5, 3073]],
    ["C:~u4", [-1, -16], [-17, 1]],
    ["0xffffffff", [-1], [1]],
  ])("%s", (constant, inside, outside) => {
    const target = withInstructions({ match: `(and x, ${constant})`, emit: "fits" });
    const fits = (value) => listed(define([`%r = and i32 %x, ${value}`]), target).includes("fits");
    expect([...inside, ...outside].filter(fits)).toEqual(inside);
  });

  test.each([
    [
      "(or (shl x, C:u5), (shl y, C+2))",
      ["%a = shl i32 %x, 5", "%b = shl i32 %y, 3", "%r = or i32 %a, %b"],
      ["5", "4"],
    ],
    ["(zext (icmp ult x, %y))", ["%a = icmp ugt i32 %x, %y", "%r = zext i1 %a to i32"], ["ugt", "sgt"]],
    ["(or disjoint x, y)", ["%r = or disjoint i32 %x, %y"], ["disjoint", ""]],
    ["(xor x, x)", ["%r = xor i32 %y, %y"], ["i32 %y,", "i32 %x,"]],
    ["(xor x, %y)", ["%r = xor i32 7, %y"], ["7, %y", "7, 8"]],
  ])("%s", (match, lines, [from, to]) => {
    const target = withInstructions({ match, emit: "fits" });
    expect(listed(define(lines), target)).toContain("fits");
    expect(listed(define(lines.map((line) => line.replace(from, to))), target)).not.toContain("fits");
  });

  test("matches splats and shuffle masks", () => {
    const target = withInstructions(
      { match: "(add x, (splat y))", emit: "addscalar $, x, y" },
      { match: "(shufflevector x, C, [1 0])", emit: "swap $, x" },
    );
    const lines = [
      "%i = insertelement <2 x i32> poison, i32 9, i32 0",
      "%s = shufflevector <2 x i32> %i, <2 x i32> poison, <2 x i32> zeroinitializer",
      "%w = shufflevector <2 x i32> %x, <2 x i32> poison, <2 x i32> <i32 1, i32 poison>",
      "%r = add <2 x i32> %s, %w",
    ];
    expect(listed(define(lines, { type: "<2 x i32>" }), target)).toEqual([
      "swap %w, %x",
      "li v1, 9",
      "addscalar %r, %w, v1",
    ]);
  });
});

describe("combining", () => {
  const quadruple = define(["%r = mul i32 %x, 4"]);
  const slowShifts = withInstructions({ match: "(shl x, C:u5)", emit: "shl $, x, C", cost: 9 });

  test("a canonical rewrite that raises the cost is refused", () => {
    expect(optimize(quadruple, { target: toy }).output).toContain("shl i32 %x, 2");
    const source = define(["%r = urem i32 %x, 8"]);
    const slowMasks = withInstructions({ match: "(and x, C)", emit: "and $, x, C", cost: 9 });
    expect(optimize(source, { target: toy }).output).toContain("and i32 %x, 7");
    expect(optimize(source, { target: slowMasks }).output).toBe(source);
  });

  test("a user's rule fires whatever it costs", () => {
    const rules = [{ name: "my.rules", text: "double: (add x, x) -> (shl x, 1)  if width(x) > 1" }];
    const source = define(["%r = add i32 %x, %x"]);
    expect(optimize(source, { target: slowShifts }).output).toBe(source);
    expect(optimize(source, { target: slowShifts, rules }).output).toContain("shl i32 %x, 1");
  });

  test("a target's rule may add instructions, fires only where it pays, and is not undone", () => {
    const rules = [{ name: "toy.rules", text: "times-15: (mul x, 15) -> (sub (shl x, 4), x)" }];
    const source = define(["%r = mul i32 %x, 15"]);
    const { output, statistics } = optimize(source, { target: { ...toy, rules } });
    expect([...statistics.hits]).toContainEqual(["times-15", 1]);
    expect(listed(output)).toEqual([expect.stringMatching(/^shl/), expect.stringMatching(/^sub/)]);
    expect(optimize(output, { target: { ...toy, rules } }).output).toBe(output);
    expect(optimize(source, { target: { ...slowShifts, rules } }).output).toBe(source);
  });

  test("only functions that fit are shaped, each by its variant", () => {
    const searching = { when: [{ tunings: ["big"] }], parameters: { SearchesSums: 1 } };
    const targets = [{ ...toy, variants: [searching] }];
    const isShaped = (attributes) =>
      optimize(`target triple = "toy-none"\n${define(["%r = mul i32 %x, 17"], { attributes })}`, {
        targets,
      }).output.includes("shl");
    expect(isShaped('"target-features"="+shadd" "tune-cpu"="big"')).toBe(true);
    expect(isShaped('"target-features"="+shadd"')).toBe(false);
    expect(isShaped('"tune-cpu"="big"')).toBe(false);
  });
});

test.each([
  [{ match: "(plus x, y)", emit: "" }, "unknown opcode 'plus' in '(plus x, y)'"],
  [{ match: "(add x, y", emit: "" }, "the pattern ends too soon in '(add x, y'"],
  [{ match: "(add x, C:wide)", emit: "" }, "'wide' is not a number in '(add x, C:wide)'"],
  [{ match: "(add x, y)", types: "i24", emit: "" }, "there is no type 'i24' in '(add x, y)'"],
  [{ match: "(icmp eq|less x, y)", emit: "" }, "unknown predicate in 'eq|less' in '(icmp eq|less x, y)'"],
  [{ match: "x", emit: "" }, "a pattern must be an operation or a constant in 'x'"],
  [{ role: "Fly", emit: "fly" }, "unknown role 'Fly' in 'fly'"],
  [{ emit: "nop" }, "it needs a match or a role in 'nop'"],
])("a faulty description is refused: %j", (instruction, message) => {
  const source = define(["%r = add i32 %x, %y"]);
  expect(() => optimize(source, { target: withInstructions(instruction) })).toThrow(
    new TargetError(`target toy: ${message}`),
  );
});
