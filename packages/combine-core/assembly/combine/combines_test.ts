import { expect, test } from "vitest";
import { expectAllRefine, randomFunctions } from "../../../verify/testing/mod.ts";
import { optimize } from "../../mod.ts";
import { testExamples } from "../../testing/examples.ts";

testExamples({
  "keeps undef lanes from the poison of a scalar condition": {
    source: `define <4 x i8> @f(i1 %c) {
      %chosen = select i1 %c, <4 x i8> <i8 3, i8 64, i8 -65, i8 7>, <4 x i8> splat (i8 64)
      %r = shufflevector <4 x i8> %chosen, <4 x i8> undef, <4 x i32> <i32 6, i32 3, i32 4, i32 4>
      ret <4 x i8> %r
    }`,
    spares: "shuffle-hoist",
  },
  "does not freeze a shift amount that is in range only unless it is poison": {
    source: `define i4 @f(i4 %x) {
      %amount = sub nuw i4 3, %x
      %shifted = shl i4 3, %amount
      %r = freeze i4 %shifted
      ret i4 %r
    }`,
    spares: "push-freeze",
  },
  "keeps the sign of zero that a matched nsz would leave open": {
    source: `define float @f(float noundef %x) {
      %square = fmul nnan nsz float %x, %x
      %r = call float @llvm.fabs.f32(float %square)
      ret float %r
    }`,
    gives: "%r = fmul nnan float %x, %x",
  },
  "drops chains of casts and GEPs that do nothing, used or not": {
    source: `define i8 @f(ptr %p) {
      %a = bitcast ptr %p to ptr
      %b = getelementptr inbounds [2 x i8], ptr %a, i64 0, i64 0
      %c = bitcast ptr %b to ptr
      %unused = bitcast ptr %c to ptr
      %r = load i8, ptr %c
      ret i8 %r
    }`,
    fires: "cast-nothing",
    gives: "(ptr %p) {\n      %r = load i8, ptr %p\n",
  },
  "keeps a GEP of zeros that makes a vector": {
    source: `define <2 x ptr> @f(ptr %p) {
      %r = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
      ret <2 x ptr> %r
    }`,
    spares: "gep-nothing",
  },
  "merges equal instructions with the flags that both have": {
    source: `define i8 @f(i8 %x, i8 %y, ptr %p) {
      %a = add nsw nuw i8 %x, %y
      %b = add nuw i8 %y, %x
      store i8 %a, ptr %p
      ret i8 %b
    }`,
    gives: "%a = add nuw i8 %x, %y",
  },
  "does not merge across sibling blocks": {
    source: `define i8 @f(i1 %c, i8 %x) {
      br i1 %c, label %yes, label %no
    yes:
      %a = mul i8 %x, %x
      ret i8 %a
    no:
      %b = mul i8 %x, %x
      ret i8 %b
    }`,
    spares: "same-value",
  },
  "reads a member from where it was put": {
    source: `define i8 @f(i8 %x, i8 %y) {
      %a = insertvalue { i8, i8 } poison, i8 %x, 0
      %b = insertvalue { i8, i8 } %a, i8 %y, 1
      %r = extractvalue { i8, i8 } %b, 0
      ret i8 %r
    }`,
    gives: "ret i8 %x",
  },
  "reuses an aggregate that is put together again": {
    source: `define { i8, i8 } @f({ i8, i8 } %s) {
      %x = extractvalue { i8, i8 } %s, 0
      %y = extractvalue { i8, i8 } %s, 1
      %a = insertvalue { i8, i8 } undef, i8 %x, 0
      %b = insertvalue { i8, i8 } %a, i8 %y, 1
      ret { i8, i8 } %b
    }`,
    gives: "ret { i8, i8 } %s",
  },
  "does not let a member that may be poison stand for undef": {
    source: `define { i8, i8 } @f({ i8, i8 } %s) {
      %x = extractvalue { i8, i8 } %s, 0
      %a = insertvalue { i8, i8 } undef, i8 %x, 0
      ret { i8, i8 } %a
    }`,
    spares: "reuse-aggregate",
  },
  "drops an overwritten member": {
    source: `define { i8, i8 } @f({ i8, i8 } %s, i8 %x) {
      %a = insertvalue { i8, i8 } %s, i8 1, 0
      %b = insertvalue { i8, i8 } %a, i8 %x, 0
      ret { i8, i8 } %b
    }`,
    fires: "insert-useless",
  },
  "divides integers of any width": {
    source: `define i200 @f() {
      %a = shl i200 3, 190
      %r = sdiv i200 %a, -7
      ret i200 %r
    }`,
    gives: "ret i200 -672546614505715796125263152486535687439538083335432269238",
  },
  "reads a constant's top bit as a bit, not as a sign": {
    source: `define i64 @f() {
      %r = zext i32 -1 to i64
      ret i64 %r
    }`,
    gives: "ret i64 4294967295",
  },
  "rounds a large integer to float only once": {
    source: `define float @f() {
      %r = uitofp i64 1152921573326323713 to float
      ret float %r
    }`,
    gives: "0x43B0000020000000",
  },
  "keeps the other lanes of an arm that would divide one by zero": {
    source: `define <2 x i8> @f(<2 x i1> %c) {
      %divisor = select <2 x i1> %c, <2 x i8> <i8 -1, i8 -1>, <2 x i8> <i8 0, i8 1>
      %r = udiv <2 x i8> <i8 5, i8 9>, %divisor
      ret <2 x i8> %r
    }`,
    gives: "i8 9",
  },
  "does not fold a denormal that the function may or may not flush": {
    source: `define float @f() "denormal-fp-math"="dynamic" {
      %r = fmul float 0x3810000000000000, 0.5
      ret float %r
    }`,
    gives: "ret float %r",
  },
});

test("folds integers as the interpreter computes them", () => {
  const { hits } = expectAllRefine(randomFunctions({ features: ["integer", "vector"], constantsOnly: true }), {
    cases: 300,
  });
  expect([...hits.keys()]).toEqual(expect.arrayContaining(["constant-fold"]));
});

test("folds floats as the interpreter computes them", () => {
  const { hits } = expectAllRefine(randomFunctions({ features: ["float"], constantsOnly: true }), { cases: 300 });
  expect([...hits.keys()]).toEqual(expect.arrayContaining(["constant-fold"]));
});

test("a large function is stable too", () => {
  const functions = randomFunctions({ features: ["integer", "memory", "control"], size: 90 });
  const large = functions.filter((text) => text.split("\n").length > 100);
  expect(expectAllRefine(large, { cases: 40, runs: 4 }).hits.size).toBeGreaterThan(20);
});

test("a large function is stable where a lane stops being read far from its extract", () => {
  const source = `define void @f(<4 x i1> %a, <4 x i8> %b, <4 x i1> %c, i1 %again, i8 %n) {
  entry:
    br label %first
  first:
    %carried = phi <4 x i1> [ %a, %entry ], [ %next, %first ]
    %lane = extractelement <4 x i1> %carried, i8 1
    %below = icmp sgt <4 x i8> <i8 0, i8 0, i8 undef, i8 0>, %b
    %wide = zext <4 x i1> %below to <4 x i8>
    %next = or <4 x i1> %c, %below
    ${"call void @use(i8 %n)\n".repeat(32)}
    br i1 %again, label %first, label %last
  last:
    %unused = icmp sle <4 x i8> %b, %wide
    call void @use(i1 %lane)
    ret void
  }
  declare void @use(...)`;
  const { output } = optimize(source);
  expect(optimize(output).output).toBe(output);
});

test("a large function is stable where a switch comes to test another value after the sweep has passed it", () => {
  const source = `define void @f(i2 %x, i8 %n) {
    %inverse = xor i2 %x, -1
    switch i2 %inverse, label %last [ i2 1, label %arm i2 0, label %other ]
  arm:
    %negated = add i2 %inverse, 1
    call void @use(i2 %negated)
    br label %last
  other:
    ${"call void @use(i8 %n)\n".repeat(32)}
    br label %last
  last:
    call void @use(i2 %x)
    ret void
  }
  declare void @use(...)`;
  const { output } = optimize(source);
  expect(output).toContain("call void @use(i2 -2)");
  expect(optimize(output).output).toBe(output);
});

test.each([
  {
    name: "a phi that the sweep has passed becomes an instruction ahead of it",
    body: `%less = fcmp ult float %f, 1.0
      br i1 %less, label %join, label %arm
    arm:
      br label %join
    join:
      %choice = phi i8 [ 0, %entry ], [ 5, %arm ]
      %isFive = icmp eq i8 %choice, 5
      call void @use(i1 %isFive)`,
    wanted: "fcmp oge float %f",
  },
  {
    name: "a new instruction on an argument is of use further on",
    body: `%first = xor i64 %x, 5
      %firstLow = trunc i64 %first to i32
      %second = xor i64 %x, 9
      %secondLow = trunc i64 %second to i32
      call void @use(i32 %firstLow, i32 %secondLow, i64 %second)
      %zero = and i64 %first, 0
      call void @use(i64 %zero)`,
    wanted: "%secondLow = xor i32",
  },
])("a large function is stable where $name", ({ body, wanted }) => {
  const { output } = optimize(`define void @f(i64 %x, float %f) {
  entry:
    ${"call void @use()\n".repeat(32)}
    ${body}
    ret void
  }
  declare void @use(...)`);
  expect(output).toContain(wanted);
  expect(optimize(output).output).toBe(output);
});
