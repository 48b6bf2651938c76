// The shortcuts and their phrases. The parser is the reference, for rows and for errors.
import { expect, test } from "vitest";
import { checkMemo } from "../testdata/memo_comparison.ts";
import { define, HEADER, work } from "../testdata/memo_modules.ts";

/** A statement that a shortcut takes, and then near misses: other rows, an error, or text that it must leave alone. */
const FAMILIES = [
  [
    "%a = load i8, ptr %p, align 1, !noundef !0, !dbg !1",
    "%a = load i8, ptr %p, align 3",
    "%a = load i8, ptr %p, align 0",
    "%a = load i8, ptr %x, align 1",
    "%a = load %unsized, ptr %p, align 1",
    "%a = load volatile i8, ptr %p, align 1",
    "%a = load i8, ptr @far, align 1",
    "%a = load i8, ptr addrspace(1) @far, align 1",
    "%a = load i8, ptr %p, align 1, !range !0",
    "%a = load i8, ptr %p, align 1, !dbg !7",
    "load i8, ptr %p, align 1",
  ],
  [
    "store i8 -1, ptr @a, align 1, !nonnull !0",
    "store i8 300, ptr @weak, align 1",
    "store i8 null, ptr @a, align 1",
    "store i8 1.0, ptr @a, align 1",
    "store i8 @a, ptr @a, align 1",
    "store i128 -1, ptr @a, align 1",
    "store i64 123456789012, ptr @a, align 1",
    ...["i1", "i8", "i32", "i33", "i64"].flatMap((type) =>
      [
        ...["-0", "-129", "99999999", "100000000", "-2147483649", "4294967296", "-9223372036854775808"],
        ...["18446744073709551615", "99999999999999999999", "123456789012345678901234", "000000000007"],
        ...["-", "--1", "+1", "-1.0", "-1a", "-0x1", "123456789:", "- 1"],
      ].map((value) => `store ${type} ${value}, ptr @a, align 1`),
    ),
    "store float 1.000000e+00, ptr null, align 1",
    "store %pair zeroinitializer, ptr @missing, align 1",
    "%a = store i8 1, ptr @a, align 1",
  ],
  [
    "%a = getelementptr inbounds nuw %nest, ptr %p, i64 0, i32 0, i8 %x, i32 1",
    "%a = getelementptr %nest, ptr %p, i64 0, i32 2",
    "%a = getelementptr %nest, ptr %p, i64 0, i32 -1",
    "%a = getelementptr %nest, ptr %p, i64 0, i64 1",
    "%a = getelementptr %nest, ptr %p, i64 0, i32 %wide",
    "%a = getelementptr %nest, ptr %p, i64 0, i32 1, i32 1",
    "%a = getelementptr %pair, ptr %p, i64 0, i32 1, i32 0",
    "%a = getelementptr %unsized, ptr %p, i64 1",
    "%a = getelementptr { i8, ptr }, ptr %p, <2 x i8> zeroinitializer",
  ],
  [
    "%a = tail call i8 @pure(i8 noundef %x) #1",
    "%a = tail call i8 @pure(i8 %x) #0",
    "%a = tail call i8 @impure(i8 %x) #0",
    "%a = tail call i8 @purewider(i8 %x)",
    "%a = tail call i32 @pure(i8 %x)",
    "%a = tail call i8 @pure(i32 %wide)",
    "%a = tail call i8 @pure()",
    "%a = tail call i8 @pure(i8 %x, i8 %x)",
    "%a = tail call i8 @low(i8 %x)",
    "%a = tail call i8 @a(i8 %x)",
    "%a = tail call i8 %x(i8 %x)",
    '%a = tail call i8 @pure(i8 %x) [ "bundle"() ]',
  ],
  [
    "%a = call i8 (i8, ...) @varied(i8 1, ptr byval(%pair) align 4 %p, ptr nonnull @a)",
    "%a = call i8 (i8, ...) @varied(i32 1)",
    "%a = call i8 (i8, ...) @varied(i8 1, <2 x i8> <i8 1, i8 2>)",
    "%a = call i8 (i8, ...) @impure(i8 1, i8 2)",
    "%a = call i8 (i8, ...) %p(i32 1)",
    "%a = call i8 (i8, ...) %p(i8 1, ptr align 8)",
    "%a = call range(i8 1, 5) i8 %p(ptr captures(none) %p)",
  ],
  [
    "%a = icmp samesign ult i8 %x, -3",
    "%a = icmp oeq i8 %x, 3",
    "%a = icmp eq i32 %x, 3",
    "%a = add exact i8 %x, 3",
    "%a = fadd i8 %x, 3",
    "%a = add i8 %x, %wide",
    "%a = add i8 %x",
    "%a = or disjoint i8 %x, %x, !dbg !0",
  ],
  [
    "%a = zext nneg i8 %x to i32",
    "%a = trunc i8 %x to i32",
    "%a = zext i8 %x to ptr",
    "%a = zext i8 %x to i8",
    "%a = inttoptr i8 %x to ptr addrspace(1)",
    "%a = bitcast ptr %p to i8*",
  ],
  [
    "%a = select i1 true, i8 %x, i8 -1",
    "%a = select i1 %x, i8 %x, i8 %x",
    "%a = select i1 true, i8 %x, i32 %wide",
    "%a = select i1 true, token none, token none",
    "%a = select i1 true, <2 x i8> poison, <2 x i8> zeroinitializer",
    "%a = select nnan i1 true, float 0.0, float 1.0",
  ],
  ["%a = alloca [4 x %pair], align 4", "%a = alloca %unsized, align 4", "%a = alloca i8, align 4, addrspace(1)"],
  [
    "switch i8 %x, label %b [; i8 1, label %b; i8 -1, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 255, label %b; i8 -1, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 0, label %b; i8 0, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 1, label %b; i8 2, label %b; i8 2, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 1, label %b; i8 2, label %b; i8 1, label %b; ]; b:",
    "switch i64 0, label %b [; i64 1, label %b; i64 4294967297, label %b; i64 4294967297, label %b; ]; b:",
    "switch i8 %x, label %b [; i32 1, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 %x, label %b; ]; b:",
    "switch i8 %x, label %b [; i8 undef, label %b; ]; b:",
    "switch ptr %p, label %b [; ]; b:",
  ],
  [
    "br i1 true, label %b, label %b; b:; %a = phi ptr [ @a, %0 ], [ @a, %0 ]",
    "br i1 %x, label %b, label %b; b:",
    "br label %x; b:",
    "br label %b; b:; %a = phi nnan float [ 0.0, %0 ]",
    "br label %b; b:; %a = phi i8 [ %p, %0 ]",
  ],
];

test.each(FAMILIES.map(([plain]) => plain))("`%s` needs no template", (plain) => {
  // The one template is that of `ret void`.
  expect(work(define("f", plain) + HEADER)).toEqual({ learned: 1, declined: 0 });
});

test.each(FAMILIES.map((family) => [family[0], family]))("what is like `%s` has the parser's result", (_, family) => {
  for (const order of [family, family.toReversed()]) {
    for (const attributes of ["", "null_pointer_is_valid presplitcoroutine"]) {
      const source = order.map((body, index) => define(`f${index}`, body, index % 2 ? attributes : "")).join("");
      expect(() => checkMemo(source + HEADER)).not.toThrow();
    }
  }
});

test.each([
  "()",
  "(...)",
  "(ptr noundef dereferenceable(8) %p, i8 range(i8 0, 9) %0, ...)",
  "({ i8, ptr } %s, %pair, [2 x %pair])",
  "(i128 range(i128 0, 9) %x)",
  "(i8 %x,)",
  "(i8 %x, i8 %x)",
  "(i8 %3, i8 %1)",
  "(i8 %x, ; why )\n i8 %y)",
  "(label %x)",
  "(%missing %x)",
  "(i8 noundef bogus %x)",
  "(ptr captures(none) %x, i8* %y)",
])("headers that differ in their parameters, as in %s, have the parser's result", (parameters) => {
  const lists = ["(i8 %x)", parameters, parameters];
  const functions = lists.map((list, index) => `define void @f${index}${list} {\n  ret void\n}\n`);
  expect(() => checkMemo(`${functions.join("")}@end = global i8 0\n${HEADER}`)).not.toThrow();
});

test.each([
  ["initializers in brackets", (n) => `@g${n} = constant [2 x %pair] [%pair { i8 ${n}, i32 0 }, %pair undef], align 4`],
  ["packed initializers", (n) => `@g${n} = constant <{ [1 x i8] }> <{ [1 x i8] c"${n}" }>`],
  ["types in brackets", (n) => `@g${n} = external global [${n} x i8], align 1`],
  ["expressions", (n) => `@g${n} = global ptr getelementptr ([9 x i8], ptr @a, i8 0, i8 ${n})`],
  ["braces in comments and strings", (n) => define(`f${n}`, 'call void %p() "}" ;}"')],
  ["entities longer than a window", (n) => `@g${n} = global [200000 x i8] [${"i8 1, ".repeat(199_999)}i8 ${n}]`],
])("the outline gives the parser's index for %s", (_, entity) => {
  expect(() => checkMemo(`${[1, 2, 3].map(entity).join("\n")}\n${HEADER}`)).not.toThrow();
});
