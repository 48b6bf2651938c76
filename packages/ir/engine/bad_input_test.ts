import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, parseModule, SourceError } from "../mod.ts";
import { checkMutant, Mutator, parseWholly } from "../testdata/mutation.ts";

function refusal(source) {
  try {
    parseWholly(source);
  } catch (error) {
    if (error instanceof SourceError) return error;
    throw error;
  }
  throw new Error("the input was accepted");
}

/** `text` marks the expected place with a `^`. */
function expectRefusal(text, reason) {
  const error = refusal(text.replace("^", ""));
  expect(error.reason).toContain(reason);
  expect(error.column).toBe(text.indexOf("^") + 1);
}

test("an error gives file, line and column, the line and a caret", () => {
  const module = parseModule('\ufeffdefine i8 @f() {\r\n\tret i8 %"é"\r\n}', { fileName: "a.ll" });
  expect(() => module.parseBody(module.functions[0])).toThrow(
    `a.ll:2:9: error: use of undefined value '%"é"'\n\tret i8 %"é"\n\t       ^`,
  );
});

test("an error quotes little of a long line, and no control characters", () => {
  const { message } = refusal(`${" ".repeat(5000)}\x1b[2J${"x".repeat(5000)}`);
  expect(message.length).toBeLessThan(600);
  expect(message).not.toContain("\x1b");
});

test.each([
  ["%a = add i8 ^%x, 1", "'%x' has type 'i32', but is used as 'i8'"],
  ["br label %b b: %a = phi i8 [ ^%c, %0 ] %c = add i32 1, 1", "has type 'i32'"],
  ["%a = add i32 ^%y, 1", "undefined value '%y'"],
  ["%a = add i32 ^%7, 1", "undefined value '%7'"],
  ["^%x = add i32 1, 1", "redefinition of '%x'"],
  ["^%0 = add i32 1, 1", "at least 1"],
  ["^%a = store i8 0, ptr %p", "cannot have a name"],
  ["%a = add i32 1, 1 ^b:", "a terminator"],
  ["%a = add float ^1.0, 1.0", "an integer type"],
  ["%a = add ^exact i32 1, 1", "add cannot be 'exact'"],
  ["%a = fadd float ^0.1, 1.0", "a value of type 'float'"],
  ["%a = icmp ^oeq i32 1, 1", "a predicate of icmp"],
  ["%a = zext i32 ^%x to i32", "cannot zext"],
  ["%a = bitcast i32 ^%x to ptr", "cannot bitcast"],
  ["%a = select i32 ^%x, i8 0, i8 1", "expected 'i1'"],
  ["%a = shufflevector <1 x i8> poison, <1 x i8> poison, <2 x i32> ^<i32 0, i32 2>", "below 2"],
  ["%a = freeze <2 x i8> ^<i8 0>", "does not have 1 elements"],
  ["%a = getelementptr { i8 }, ptr %p, i32 0, i32 ^%x", "i32 constant"],
  ["%a = getelementptr { i8 }, ptr %p, i32 0, i32 ^1", "no member 1"],
  ["%a = extractvalue [2 x i8] poison, ^2", "no member 2"],
  ["%a = load i8, i32 ^%x", "a pointer"],
  ["%a = load i8, ptr %p, align ^3", "power of two"],
  ["%a = load ^%t, ptr %p", "undefined type '%t'"],
  ["%a = load i8, ptr ^@g", "undefined global '@g'"],
  ["%a = load i8, ptr %p, !range ^!9", "undefined metadata"],
  ["call void (i8) ^%p(i32 0)", "do not suit"],
  ["ret ^i8 0", "returns 'void'"],
  ["br label ^%x", "used as 'label'"],
  ["br label ^%0", "entry block"],
  ["switch i32 %x, label %b [ i32 1, label %b i32 ^1, label %b ] b:", "already has this case"],
  ["%a = add i32 1, 1 ^%b = phi i32", "only phis"],
  ["br label %b b: ^%a = phi i32 [ 0, %0 ], [ 0, %b ]", "2 entries for 1"],
  ["br label %b b: %a = phi i32 [ 0, ^%b ]", "no such edge"],
  ["%a = add i32 ^%a, 1", "not defined on every path"],
  ["br i1 true, label %b, label %c b: %a = add i32 1, 1 br label %c c: %d = add i32 ^%a, 1", "every path"],
  ["br label ^%b b: %a = landingpad i8 cleanup", "only be reached by unwinding"],
  ["store i8 0, ptr %p, !foo !{ i8 ^) }", "expected '}'"],
  ["%a = ^frobnicate i32 1", "an instruction"],
])("refuses `%s`", (body, reason) => {
  expectRefusal(`define void @f(i32 %x, ptr %p) { ${body} ret void }`, reason);
});

test.each([
  ["define void @f() ^{ ret void", "never closed"],
  ["define void @f() { ^}", "at least one block"],
  ["define void @f() { ^uselistorder ptr @f, { 1, 0 } }", "at least one block"],
  ['@g = global [1 x i8] c^"a', "unterminated string"],
  ["^/* a", "unterminated comment"],
  ["@g = global i8 0 ^@g = global i8 0", "redefinition"],
  ["@g = external global ^%t", "undefined type"],
  ["^%t = type { [1 x %t] }", "contains itself"],
  ['target ^datalayout = "i8:7"', "malformed data layout"],
  ["^int main() {}", "a definition or declaration"],
  ["@g = external global ^i8388609", "from 1 to"],
  ["@g = external global <^1048577 x i8>", "a vector's length"],
])("refuses `%s`", expectRefusal);

test("bitcode gets a message that names llvm-dis", () => {
  expect(refusal(Uint8Array.of(0x42, 0x43, 0xc0, 0xde, 0x35)).reason).toContain("llvm-dis");
  expect(refusal(Uint8Array.of(0xde, 0xc0, 0x17, 0x0b, 0)).reason).toContain("llvm-dis");
});

test("unreachable code may define values in a cycle", () => {
  expect(parseWholly("define void @f() { ret void b: %a = add i8 %a, 1 br label %b }").functions).toHaveLength(1);
});

const DEEP = 20_000;
const chain = (definition) => Array.from({ length: DEEP }, (_, index) => definition(`%t${index}`, `%t${index + 1}`));
test.each([
  ["arrays", `@g = external global ${"[1 x ".repeat(DEEP)}i8${"]".repeat(DEEP)}`],
  ["pointers", `@g = external global i8${"*".repeat(DEEP)}`],
  ["function types", `@g = external global ${"i8 (".repeat(DEEP)}`],
  ["named structs", `${chain((name, next) => `${name} = type { ${next} }`).join("\n")} %t${DEEP} = type {}`],
  ["expressions", `define i8 @f() { ret ${"i8 add (i8 1, ".repeat(DEEP)}i8 1${")".repeat(DEEP)} }`],
])("deeply nested %s meet the limit", (_, source) => {
  expect(refusal(source).reason).toContain(`limit of ${LIMITS.nesting}`);
});

test("sizes that would take long to build meet their limits", () => {
  expect(refusal(`define i8 @f() { ret i8 ${"9".repeat(LIMITS.integerDigits + 1)} }`).reason).toContain("digits");
  const doubling = Array.from({ length: 60 }, (_, n) => `%t${n + 1} = type [1 x { %t${n}, %t${n} }]`).join("\n");
  expect(refusal(`%t0 = type i8 ${doubling}`).reason).toContain("too long");
});

test("a long chain of blocks needs no deep stack", () => {
  const blocks = Array.from({ length: DEEP }, (_, n) => `b${n}: br i1 %c, label %b${n + 1}, label %b${n >> 1}`);
  const module = parseModule(`define void @f(i1 %c) { br label %b0 ${blocks.join("\n")} b${DEEP}: ret void }`);
  expect(module.parseBody(module.functions[0]).blocks()).toHaveLength(DEEP + 2);
});

test("mutants are refused cleanly, or print and parse again", () => {
  const read = (name) => readFileSync(new URL(`../testdata/${name}.ll`, import.meta.url), "latin1");
  const mutator = new Mutator([read("language"), read("typed_pointers")], 1);
  const outcomes = new Set(Array.from({ length: 100 }, () => checkMutant(mutator.next())));
  expect([...outcomes].sort()).toEqual(["accepted", "refused"]);
});
