import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine, randomFunctions } from "../../../../verify/testing/mod.ts";
import { optimize } from "../../../mod.ts";
import { LAYOUT, testExamples } from "../../../testing/examples.ts";

testExamples({
  "makes a constant of an offset from a global": {
    source: `@table = global [4 x i32] zeroinitializer
    define ptr @f() {
      %p = getelementptr inbounds [4 x i32], ptr @table, i64 0, i64 2
      ret ptr %p
    }`,
    fires: "gep-constant",
    gives: "ret ptr getelementptr inbounds ([4 x i32], ptr @table, i64 0, i64 2)",
  },
  "knows a new constant address from a written one": {
    source: `@table = global [4 x i32] zeroinitializer
    define i32 @f() {
      %p = getelementptr i32, ptr @table, i64 2
      %a = load i32, ptr %p
      %b = load i32, ptr getelementptr (i32, ptr @table, i64 2)
      %r = sub i32 %a, %b
      ret i32 %r
    }`,
    gives: "ret i32 0",
  },
  "keeps apart constant addresses that promise different things": {
    source: `@table = global [4 x i32] zeroinitializer
    define ptr @f(ptr %q) {
      store ptr getelementptr inbounds (i32, ptr @table, i64 9), ptr %q
      %p = getelementptr i32, ptr @table, i64 9
      ret ptr %p
    }`,
    gives: "ret ptr getelementptr (i32, ptr @table, i64 9)",
  },
  "compares an address with a constant one in the same global": {
    source: `@table = global [4 x i8] zeroinitializer
    define i1 @f(i64 %i) {
      %p = getelementptr inbounds i8, ptr @table, i64 %i
      %r = icmp eq ptr %p, getelementptr inbounds ([4 x i8], ptr @table, i64 1)
      ret i1 %r
    }`,
    gives: "icmp eq i64 %i, 4",
  },
  "does not choose null as an address": {
    source: `define i32 @f(i1 %c, ptr %p) {
      %q = select i1 %c, ptr null, ptr %p
      %r = load i32, ptr %q
      ret i32 %r
    }`,
    fires: "null-arm",
    gives: "load i32, ptr %p",
  },
  "keeps the choice of null where that is an address": {
    source: `define void @f(i1 %c, ptr %p) null_pointer_is_valid {
      %q = select i1 %c, ptr %p, ptr null
      store i32 1, ptr %q
      ret void
    }`,
    spares: "null-arm",
  },
  "reuses a load across a store to a neighbour": {
    source: `define i32 @f(ptr %p) {
      %a = load i32, ptr %p
      %q = getelementptr i32, ptr %p, i64 1
      store i32 7, ptr %q
      %b = load i32, ptr %p
      %r = sub i32 %a, %b
      ret i32 %r
    }`,
    fires: "load-again",
    gives: "ret i32 0",
  },
  "keeps a load after a store that overlaps by one byte": {
    source: `define i32 @f(ptr %p) {
      %a = load i32, ptr %p
      %q = getelementptr i8, ptr %p, i64 3
      store i8 7, ptr %q
      %b = load i32, ptr %p
      %r = sub i32 %a, %b
      ret i32 %r
    }`,
    spares: "load-again",
  },
  "keeps a load after a store through another pointer": {
    source: `define i32 @f(ptr %p, ptr %q) {
      store i32 1, ptr %p
      store i32 2, ptr %q
      %b = load i32, ptr %p
      ret i32 %b
    }`,
    gives: "ret i32 %b",
  },
  "keeps a load after a call": {
    source: `declare void @g()
    define i32 @f(ptr %p) {
      store i32 1, ptr %p
      call void @g()
      %b = load i32, ptr %p
      ret i32 %b
    }`,
    gives: "ret i32 %b",
  },
  "keeps volatile accesses": {
    source: `define i32 @f(ptr %p) {
      store volatile i32 1, ptr %p
      store volatile i32 2, ptr %p
      %b = load volatile i32, ptr %p
      ret i32 %b
    }`,
    gives: "ret i32 %b",
    spares: "store-overwritten",
  },
  "drops the range that only the first of two loads has": {
    source: `@out = global i8 0
    !0 = !{i8 0, i8 2}
    define i8 @f(ptr %p) {
      %a = load i8, ptr %p, !range !0
      %b = load i8, ptr %p
      %f = freeze i8 %a
      store i8 %f, ptr @out
      ret i8 %b
    }`,
    gives: "%a = load i8, ptr %p\n",
  },
  "forwards part of a constant in the byte order of the layout": {
    source: `define i8 @f(ptr %p) {
      store i16 258, ptr %p
      %b = load i8, ptr %p
      ret i8 %b
    }`,
    header: 'target datalayout = "E"\n',
    gives: "ret i8 1",
  },
  "does not guess the byte order": {
    source: `define i8 @f(ptr %p) {
      store i16 258, ptr %p
      %b = load i8, ptr %p
      ret i8 %b
    }`,
    header: "",
    gives: "ret i8 %b",
  },
  "forwards a memset": {
    source: `declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
    define i16 @f(ptr %p) {
      call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
      %q = getelementptr i8, ptr %p, i64 2
      %b = load i16, ptr %q
      ret i16 %b
    }`,
    gives: "ret i16 257",
  },
  "reads a constant global": {
    source: `@table = constant [2 x i16] [i16 5, i16 9]
    define i16 @f() {
      %b = load i16, ptr getelementptr (i16, ptr @table, i64 1)
      ret i16 %b
    }`,
    gives: "ret i16 9",
  },
  "does not read a global that the linker can replace": {
    source: `@one = weak constant i16 1
    define i16 @f() {
      %b = load i16, ptr @one
      ret i16 %b
    }`,
    gives: "ret i16 %b",
  },
  "drops an overwritten store": {
    source: `define void @f(ptr %p) {
      store i8 1, ptr %p
      store i32 2, ptr %p
      ret void
    }`,
    fires: "store-overwritten",
  },
  "keeps a store that is only partly overwritten": {
    source: `define void @f(ptr %p) {
      store i32 1, ptr %p
      store i8 2, ptr %p
      ret void
    }`,
    spares: "store-overwritten",
  },
  "keeps a store that a call which never returns leaves behind": {
    source: `declare void @g() memory(none)
    define void @f(ptr %p) {
      store i8 1, ptr %p
      call void @g()
      store i8 2, ptr %p
      ret void
    }`,
    spares: "store-overwritten",
  },
  "drops a store of what was just loaded": {
    source: `define void @f(ptr %p) {
      %a = load i8, ptr %p
      store i8 %a, ptr %p
      ret void
    }`,
    fires: "store-nothing",
  },
  "deletes a slot that is only written": {
    source: `define void @f(i8 %x) {
      %slot = alloca [4 x i8]
      %q = getelementptr i8, ptr %slot, i64 2
      store i8 %x, ptr %q
      ret void
    }`,
    fires: "slot-unread",
  },
  "keeps a slot whose address is stored": {
    source: `declare void @g()
    define void @f(ptr %p) {
      %slot = alloca i8
      store i8 1, ptr %slot
      store ptr %slot, ptr %p
      call void @g()
      ret void
    }`,
    spares: "slot-unread",
  },
  "reuses a pure call": {
    source: `define i8 @pure(i8 %x) memory(none) { ret i8 %x }
    define i8 @f(i8 %x) {
      %a = call i8 @pure(i8 %x)
      %b = call i8 @pure(i8 %x)
      %r = sub i8 %a, %b
      ret i8 %r
    }`,
    fires: "call-again",
  },
  "keeps a call that reads what a store changed": {
    source: `declare i8 @read(ptr) memory(read)
    define i8 @f(ptr %p) {
      %a = call i8 @read(ptr %p)
      store i8 1, ptr %p
      %b = call i8 @read(ptr %p)
      %r = sub i8 %a, %b
      ret i8 %r
    }`,
    spares: "call-again",
  },
  "joins the indices of two GEPs": {
    source: `define ptr @f(ptr %p, i64 %i, i64 %j) {
      %a = getelementptr inbounds [4 x i16], ptr %p, i64 %i
      %b = getelementptr [4 x i16], ptr %a, i64 0, i64 %j
      ret ptr %b
    }`,
    gives: "%b = getelementptr [4 x i16], ptr %p, i64 %i, i64 %j",
  },
  "does not add narrow indices that wrap": {
    source: `define ptr @f(ptr %p) {
      %a = getelementptr i16, ptr %p, i8 100
      %b = getelementptr i16, ptr %a, i8 100
      ret ptr %b
    }`,
    gives: "i64 400",
  },
  "subtracts offsets instead of addresses": {
    source: `define i64 @f(ptr %p, i64 %i) {
      %q = getelementptr inbounds i32, ptr %p, i64 %i
      %a = ptrtoint ptr %q to i64
      %b = ptrtoint ptr %p to i64
      %r = sub i64 %a, %b
      ret i64 %r
    }`,
    fires: "pointer-difference",
  },
  "orders offsets only within an object": {
    source: `define i1 @f(ptr %p, i64 %i) {
      %q = getelementptr i32, ptr %p, i64 %i
      %r = icmp ult ptr %q, %p
      ret i1 %r
    }`,
    spares: "pointer-compare",
  },
  "compares offsets within an object": {
    source: `define i1 @f(ptr %p, i64 %i, i64 %j) {
      %a = getelementptr inbounds i32, ptr %p, i64 %i
      %b = getelementptr inbounds i32, ptr %p, i64 %j
      %r = icmp ult ptr %a, %b
      ret i1 %r
    }`,
    fires: "pointer-compare",
  },
});

test("refines random memory code", () => {
  const { hits } = expectAllRefine(randomFunctions({ features: ["integer", "memory"], size: 14 }), { cases: 250 });
  expect([...hits.keys()]).toEqual(
    expect.arrayContaining(["load-again", "load-stored", "store-overwritten", "gep-merge"]),
  );
});

test("masks on pointers refine", () => {
  const mask = fc.constantFrom("-1", "-2", "-4", "-8", "-16", "-6", "%m");
  const modules = fc.tuple(mask, fc.integer({ min: -9, max: 17 }), mask).map(
    ([first, offset, second]) => `${LAYOUT}define ptr @f(ptr align 2 %p, i64 %m) {
      %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 ${first})
      %b = getelementptr i8, ptr %a, i64 ${offset}
      %r = call ptr @llvm.ptrmask.p0.i64(ptr %b, i64 ${second})
      ret ptr %r
    }`,
  );
  expect(expectAllRefine(modules, { cases: 60 }).hits.get("pointer-mask")).toBeGreaterThan(20);
});

test.each([
  [3, 1, "", true],
  [0, 1, "", true],
  [4, 0, "", false],
  [0, 2, "", false],
  [0, 0, "call void @llvm.lifetime.end.p0(i64 4, ptr %a)", false],
])("byte %d of an i32 and byte %d of an i16, after '%s', are known to differ: %s", (first, second, marker, differ) => {
  const { output } = optimize(`${LAYOUT}define i1 @f() {
    %a = alloca i32
    %b = alloca i16
    ${marker}
    %p = getelementptr i8, ptr %a, i64 ${first}
    %q = getelementptr i8, ptr %b, i64 ${second}
    %r = icmp eq ptr %p, %q
    ret i1 %r
  }`);
  expect(output).toContain(differ ? "ret i1 false" : "ret i1 %r");
});

const lesser = (between) => `!0 = !{i8 0, i8 2}
  define i8 @f(ptr %p, ptr %q, ptr %other, i1 %c) {
    %a = load i8, ptr %p, !range !0
    ${between}
    %b = load i8, ptr %q
    %chosen = select i1 %c, ptr %p, ptr %q
    %r = load i8, ptr %chosen
    store i8 %a, ptr %other
    store i8 %b, ptr %p
    ret i8 %r
  }`;

testExamples({
  "chooses between two loaded values": { source: lesser(""), gives: "%r = select i1 %c, i8 %a, i8 %b" },
  "loads from a chosen address after a store": { source: lesser("store i8 1, ptr %other"), spares: "load-chosen" },
});
