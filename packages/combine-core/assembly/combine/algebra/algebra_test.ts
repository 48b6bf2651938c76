import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine } from "../../../../verify/testing/mod.ts";
import { testExamples } from "../../../testing/examples.ts";

testExamples({
  "cancels a term through extensions that cannot wrap": {
    source: `define i16 @f(i8 %x, i8 %y) {
      %sum = add nsw i8 %x, %y
      %wide = sext i8 %sum to i16
      %part = sext i8 %x to i16
      %r = sub i16 %wide, %part
      ret i16 %r
    }`,
    gives: "%r = sext i8 %y to i16",
  },
  "keeps a term under an extension that can wrap": {
    source: `define i16 @f(i8 %x, i8 %y) {
      %sum = add nuw i8 %x, %y
      %wide = sext i8 %sum to i16
      %part = sext i8 %x to i16
      %r = sub i16 %wide, %part
      ret i16 %r
    }`,
    spares: "collect-terms",
  },
  "negates a product through its factor": {
    source: `define i8 @f(i8 %x, i8 %y, i8 %z) {
      %difference = sub nsw i8 %x, %y
      %product = mul nsw i8 %difference, %z
      %r = sub i8 0, %product
      ret i8 %r
    }`,
    gives: "sub i8 %y, %x",
  },
  "compares an integer with a fraction": {
    source: `define i1 @f(i32 %x) {
      %f = sitofp i32 %x to float
      %r = fcmp oge float %f, -2.5
      ret i1 %r
    }`,
    gives: "icmp sgt i32 %x, -3",
  },
  "keeps a compare with a bound that several integers round to": {
    source: `define i1 @f(i32 %x) {
      %f = uitofp i32 %x to float
      %r = fcmp oeq float %f, 16777216.0
      ret i1 %r
    }`,
    spares: "narrow-fcmp",
  },
  "merges a compare with its swapped sibling": {
    source: `define i1 @f(float %x, float %y) {
      %less = fcmp olt float %x, %y
      %greater = fcmp olt float %y, %x
      %r = select i1 %less, i1 true, i1 %greater
      ret i1 %r
    }`,
    gives: "fcmp one float %x, %y",
  },
});

const oneOf = (text) => fc.constantFrom(...text.split(", "));

/** A function whose instructions come from `steps`. In one, `$` is a recent value and `#` a constant. */
function chains(signature, steps, constants) {
  const step = fc.tuple(oneOf(steps), fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }), oneOf(constants));
  return fc.array(step, { minLength: 3, maxLength: 8 }).map((chosen) => {
    const values = ["%x", "%y", "%z"];
    const lines = chosen.map(([text, picks, constant], index) => {
      const unused = [...picks];
      const line = text.replaceAll("#", constant).replaceAll("$", () => values.at(-1 - (unused.pop() % values.length)));
      values.push(`%v${index}`);
      return line
        .replaceAll("~", `%t${index}`)
        .replace(/[^;]*$/, (last) => ` %v${index} = ${last}`)
        .replaceAll(";", "\n");
    });
    return `define ${signature} {\n${lines.join("\n")}\n ret i8 ${values.at(-1)}\n}`;
  });
}

test("sums and negations refine", () => {
  const steps = [
    "add i8 $,$, add nsw i8 $,#, sub i8 $,$, sub nuw i8 #,$, sub i8 0,$, sub nsw i8 0,$, xor i8 $,-1, mul i8 $,#",
    "mul i8 $,$, shl i8 $,2, shl i8 $,$, ashr i8 $,7, lshr i8 $,7, zext i1 %c to i8, select i1 %c,i8 $,i8 $, ~ = sub i8 %x,%y; freeze i8 ~",
    "or disjoint i8 $,$, ~ = trunc i8 $ to i4; sext i4 ~ to i8",
  ].join(", ");
  const { hits } = expectAllRefine(chains("i8 @f(i8 %x, i8 %y, i8 %z, i1 %c)", steps, "1, -1, 3, -4, -128, 127"), {
    cases: 300,
    builtInRules: false,
  });
  expect(hits.get("collect-terms")).toBeGreaterThan(10);
  expect(hits.get("absorb-negation")).toBeGreaterThan(2);
});

test("inversions and selects refine", () => {
  const steps = [
    "xor i8 $,-1, xor i8 $,-1, xor i8 $,$, and i8 $,$, or disjoint i8 $,#, add nsw i8 $,$, sub nuw i8 $,$, ashr exact i8 $,1",
    "call i8 @llvm.smax.i8(i8 $,i8 $), call i8 @llvm.umin.i8(i8 $,i8 #), ~ = icmp slt i8 $,$; sext i1 ~ to i8",
    "~ = icmp ult i8 $,#; ~a = select i1 ~,i1 %c,i1 false; sext i1 ~a to i8, ~ = xor i1 %c,true; select i1 ~,i8 $,i8 $",
    "~a = add nsw i8 %x,$; ~b = add nuw i8 $,%x; select i1 %c,i8 ~a,i8 ~b",
    "~a = udiv i8 %x,$; ~b = udiv i8 %x,#; select i1 %c,i8 ~a,i8 ~b",
  ].join(", ");
  const modules = chains("i8 @f(i8 %x, i8 %y, i8 %z, i1 %c)", steps, "1, -1, 3, -128").map(
    (text) => `${text}\ndeclare i8 @llvm.smax.i8(i8, i8)\ndeclare i8 @llvm.umin.i8(i8, i8)`,
  );
  const { hits } = expectAllRefine(modules, { cases: 300, builtInRules: false });
  expect(hits.get("absorb-not")).toBeGreaterThan(10);
  expect(hits.get("select-sink")).toBeGreaterThan(10);
});

const predicate = oneOf("oeq, one, olt, ole, ogt, oge, ord, uno, ueq, une, ult, ule, ugt, uge");

test("compares of converted values refine", () => {
  const cast = oneOf("uitofp i4 %n, sitofp i4 %n, uitofp i32 %w, sitofp i32 %w, fpext half %h");
  const bound = oneOf(
    "0.0, -0.0, 0.5, -0.5, 7.0, 7.5, 8.0, -8.0, -8.5, 15.0, 16.0, 2049.0, 65504.0, 65536.0, 16777216.0, 4294967296.0, 8589934592.0, 0x7FF0000000000000, 0x3E00000000000000",
  );
  const modules = fc.tuple(cast, predicate, bound).map(
    ([cast, predicate, bound]) => `define i1 @f(i4 %n, i32 %w, half %h) {
      %f = ${cast} to float
      %r = fcmp ${predicate} float %f, ${bound}
      ret i1 %r
    }`,
  );
  expect(expectAllRefine(modules, { cases: 200, builtInRules: false }).hits.get("narrow-fcmp")).toBeGreaterThan(100);
});

test("tests of one float refine", () => {
  const subject = oneOf("%x, %magnitude, %negated");
  const compare = fc
    .tuple(predicate, subject, oneOf("%y, 0xH0000, 0xH8000, 0xH7C00, 0xHFC00, 0xH0400, 0xH3C00"))
    .map(([predicate, value, bound]) => `fcmp ${predicate} half ${value}, ${bound}`);
  const classTest = fc
    .tuple(subject, fc.nat(1023))
    .map(([value, mask]) => `call i1 @llvm.is.fpclass.f16(half ${value}, i32 ${mask})`);
  const tests = fc.oneof(compare, compare, classTest);
  const join = oneOf(
    "and i1 %a,%b, or i1 %a,%b, xor i1 %a,%b, xor i1 %a,true, select i1 %a,i1 %b,i1 false, select i1 %a,i1 true,i1 %b",
  );
  const modules = fc.tuple(tests, tests, join).map(
    ([first, second, join]) => `define i1 @f(half %x, half %y) {
      %magnitude = call half @llvm.fabs.f16(half %x)
      %negated = fneg half %x
      %a = ${first}
      %b = ${second}
      %r = ${join}
      ret i1 %r
    }
    declare half @llvm.fabs.f16(half)
    declare i1 @llvm.is.fpclass.f16(half, i32)`,
  );
  const { hits } = expectAllRefine(modules, { cases: 200, builtInRules: false });
  expect(hits.get("class-test")).toBeGreaterThan(50);
  expect(hits.get("merge-fcmps")).toBeGreaterThan(0);
});

test("arithmetic that is rounded back refines", () => {
  const other = oneOf("%wideY, 2.0, -0.0, 3.0, 65504.0, 65536.0, 0x3FB99999A0000000");
  const modules = fc.tuple(oneOf("fadd, fsub, fmul, fdiv, frem"), oneOf("half, bfloat"), other).map(
    ([opcode, type, other]) => `define half @f(half %x, ${type} %y) {
      %wideX = fpext half %x to float
      %wideY = fpext ${type} %y to float
      %wide = ${opcode} float ${other}, %wideX
      %r = fptrunc float %wide to half
      ret half %r
    }`,
  );
  const { hits } = expectAllRefine(modules, { cases: 80, builtInRules: false });
  expect(hits.get("narrow-float")).toBeGreaterThan(20);
});

test("arithmetic on converted integers refines", () => {
  const source = fc.constantFrom(
    "and i5 $, 3",
    "and i5 $, 14",
    "or i5 $, -4",
    "or i5 $, 17",
    "ashr i5 $, 2",
    "lshr i5 $, 1",
  );
  const cast = oneOf("uitofp, sitofp");
  const other = oneOf("%b, %b, %b, 1.0, -2.0, 16.0, 0.5, -0.0");
  const modules = fc.tuple(source, source, cast, cast, oneOf("fadd, fsub, fmul"), other).map(
    ([first, second, left, right, opcode, other]) => `define half @f(i5 %x, i5 %y) {
      %p = ${first.replace("$", "%x")}
      %q = ${second.replace("$", "%y")}
      %a = ${left} i5 %p to half
      %b = ${right} i5 %q to half
      %r = ${opcode} half ${other}, %a
      ret half %r
    }`,
  );
  expect(expectAllRefine(modules, { cases: 100 }).hits.get("whole-floats")).toBeGreaterThan(5);
});

test("floats whose classes are excluded refine", () => {
  const classes = fc
    .subarray(["nan", "snan", "inf", "pinf", "nnorm", "pnorm", "sub", "nzero", "pzero"], { minLength: 1 })
    .map((names) => `nofpclass(${names.join(" ")})`);
  const arm = oneOf("%x, %y, 0.0, -0.0, 1.0, 0xH7C00, 0xHFC00, 0xH7E00");
  const last = fc.constantFrom(
    "fneg half %s",
    "fneg nsz half %s",
    "call half @llvm.fabs.f16(half %s)",
    "call half @llvm.copysign.f16(half %s, half %y)",
    "fmul half %s, 0.0",
    "select i1 %d, half %s, half %y",
  );
  const modules = fc.tuple(classes, classes, predicate, arm, arm, last).map(
    ([
      result,
      parameter,
      predicate,
      first,
      second,
      last,
    ]) => `define ${result} half @f(half ${parameter} %x, half %y, i1 %d) {
      %c = fcmp ${predicate} half %y, 0.0
      %s = select i1 %c, half ${first}, half ${second}
      %r = ${last}
      ret half %r
    }`,
  );
  expect(expectAllRefine(modules, { cases: 150 }).hits.get("returned-classes")).toBeGreaterThan(30);
});

testExamples({
  "fills the poison lane of a logical and": {
    source: `define <2 x i1> @f(<2 x i1> %a, <2 x i1> %b) {
      %r = select <2 x i1> %a, <2 x i1> %b, <2 x i1> <i1 false, i1 poison>
      ret <2 x i1> %r
    }`,
    gives: "%b, <2 x i1> zeroinitializer",
  },
});
