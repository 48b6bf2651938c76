import { Op, parseModule } from "@dagfold/ir";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Choices, Random } from "../../verify/interpreter/choices.ts";
import { Interpreter } from "../../verify/interpreter/interpreter.ts";
import { inputSource } from "../../verify/interpreter/random_inputs.ts";
import { lanesOf, sampleLane } from "../../verify/interpreter/values.ts";
import { randomFunctions } from "../../verify/testing/mod.ts";
import { valueFacts } from "./facts.ts";

function bodyOf(text) {
  const module = parseModule(text);
  return module.parseBody(module.functions[0]);
}

function factsIn(text) {
  const body = bodyOf(text);
  const values = [...body.arguments(), ...body.instructions()];
  return (name) => valueFacts({ body, node: values.find((node) => body.name(node) === name) });
}

test("gives bits, bounds and properties", () => {
  const facts = factsIn(`define i8 @f(i4 noundef %x, float %f) {
    %wide = zext i4 %x to i8
    %even = shl i8 %wide, 1
    %r = add i8 %even, 3
    ret i8 %r
  }`);
  expect(facts("r")).toEqual({
    width: 8,
    zeros: 0xc0n,
    ones: 1n,
    pattern: "00?????1",
    signBits: 2,
    unsigned: { min: 3n, max: 33n },
    signed: { min: 3n, max: 33n },
    isNonZero: true,
    isPowerOfTwoOrZero: false,
    isNotPoison: true,
    isNotUndef: true,
  });
  expect(facts("f")).toBeUndefined();
});

test("knows both ends of a wide integer", () => {
  const facts = factsIn(`define i128 @f(i32 %x) {
    %a = zext i32 %x to i128
    %r = shl i128 %a, 70
    ret i128 %r
  }`)("r");
  expect(facts.pattern).toBe("0".repeat(26) + "?".repeat(38) + "0".repeat(64));
});

test("follows attributes, branches, assumes and loops", () => {
  const facts = factsIn(`declare void @llvm.assume(i1)
  define void @f(i32 range(i32 -4, 9) %small, i32 %x, i32 %y) {
  entry:
    %before = add i32 %x, 1
    %fits = icmp ult i32 %x, 100
    br i1 %fits, label %start, label %exit
  start:
    %inside = add i32 %x, 1
    %low = and i32 %y, 3
    %aligned = icmp eq i32 %low, 0
    call void @llvm.assume(i1 %aligned)
    %odd = add i32 %y, 1
    br label %loop
  loop:
    %i = phi i32 [ 0, %start ], [ %next, %loop ]
    %bit = phi i32 [ 1, %start ], [ %doubled, %loop ]
    %next = add nsw i32 %i, 4
    %doubled = shl i32 %bit, 1
    %more = icmp ne i32 %next, %y
    br i1 %more, label %loop, label %exit
  exit:
    %after = add i32 %x, 1
    ret void
  }`);
  expect(facts("small").signed).toEqual({ min: -4n, max: 8n });
  expect(facts("inside").unsigned).toEqual({ min: 1n, max: 100n });
  expect(facts("odd").pattern).toMatch(/\?01$/);
  expect(facts("i").pattern).toMatch(/^0\?+00$/);
  expect(facts("bit").isPowerOfTwoOrZero).toBe(true);
  for (const name of ["before", "after", "low"]) expect(facts(name).unsigned.min).toBe(0n);
  expect(facts("low").unsigned.max).toBe(3n);
});

test("does not trust what poison or undef could break", () => {
  const facts = factsIn(`define void @f(i8 %x, i8 noundef %defined) {
    %masked = and i8 %x, 7
    %frozen = freeze i8 %masked
    %small = icmp ult i8 %x, 8
    %chosen = select i1 %small, i8 %x, i8 0
    %also = icmp ult i8 %defined, 8
    %safe = select i1 %also, i8 %defined, i8 0
    ret void
  }`);
  expect(["frozen", "chosen", "safe"].map((name) => facts(name).unsigned.max)).toEqual([255n, 255n, 7n]);
});

function admits(facts, value) {
  if (value === "poison") return !facts.isNotPoison;
  const signed = BigInt.asIntN(facts.width, value);
  return (
    (value & facts.zeros) === 0n &&
    (value & facts.ones) === facts.ones &&
    BigInt.asIntN(facts.width - facts.signBits + 1, value) === signed &&
    facts.unsigned.min <= value &&
    value <= facts.unsigned.max &&
    facts.signed.min <= signed &&
    signed <= facts.signed.max &&
    !(facts.isNonZero && value === 0n) &&
    !(facts.isPowerOfTwoOrZero && (value & (value - 1n)) !== 0n)
  );
}

test.each([
  [["integer"], [64, 65, 128, 200]],
  [["integer", "control"], undefined],
  [["integer", "vector", "float"], undefined],
])("facts hold for what random %j functions return", (features, widths) => {
  let checked = 0;
  const property = fc.property(randomFunctions({ features, widths, size: 6 }), (text) => {
    const body = bodyOf(text);
    const last = body.instructions().findLast((node) => body.op(node) === Op.Ret);
    const facts = valueFacts({ body, node: body.operand(last, 0) });
    // An early return gives a value of its own.
    if (!facts || text.includes("leave")) return;
    const interpreter = new Interpreter(body);
    const random = new Random(1);
    const nextInputs = inputSource(interpreter, random);
    for (let run = 0; run < 12; run++) {
      const outcome = interpreter.run(nextInputs(), { choose: random.choose });
      if (outcome.kind !== "returned") continue;
      for (const lane of lanesOf(outcome.value)) {
        const value = sampleLane(lane, facts.width, new Choices(random.choose));
        if (!admits(facts, value)) expect.unreachable(`${value} is not ${facts.pattern} in\n${text}`);
        checked++;
      }
    }
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
  expect(checked).toBeGreaterThan(500);
});
