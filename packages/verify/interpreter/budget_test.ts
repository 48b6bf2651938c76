import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { Interpreter } from "./mod.ts";

const DECLARATIONS = "@buffer = global [1000000 x i8] zeroinitializer\ndeclare void @see(ptr)";

function run(code, options) {
  const module = parseModule(`${code.replaceAll(";", "\n")}\n${DECLARATIONS}`);
  return new Interpreter(module.parseBody(module.functions[0])).run({ arguments: [] }, options);
}

const forever = (code) => `define void @f() { br label %again; again: ${code}; br label %again }`;

test.each([
  ["%a = alloca [1000000 x i8]; store i8 1, ptr %a", "memory limit"],
  ["call void @see(ptr @buffer)", "memory limit"],
  ["%v = load [30000000 x i8], ptr @buffer", "limit"],
  ["%v = extractvalue [1000000000 x i8] zeroinitializer, 0", "limit"],
  ["call void @llvm.memset.p0.i64(ptr @buffer, i8 1, i64 1000000, i1 false)", "limit on work"],
  ["call void @llvm.memmove.p0.p0.i64(ptr @buffer, ptr @buffer, i64 1000000, i1 false)", "limit on work"],
  ["%v = load i8, ptr @buffer; %a = alloca i8", "limit on work"],
  ["%v = add <100000 x i8> zeroinitializer, zeroinitializer", "limit on work"],
  ["%v = mul i1000000 -1, -1", "limit on work"],
  ["%u = or i8 undef, 1; %v = udiv i8 1, %u", "limit on work"],
])("stops a loop of `%s` at the %s", (code, reason) => {
  expect(run(forever(code), { stepLimit: 100_000 })).toMatchObject({
    kind: "step-limit",
    reason: expect.stringContaining(reason),
  });
});

test("gets back the memory of a function that returns", () => {
  const calls = "call void @g();".repeat(40);
  const code = `define void @f() { ${calls} ret void }; define void @g() { %a = alloca [1000000 x i8]; ret void }`;
  expect(run(code).kind).toBe("returned");
});

test("copies no memory for events that need none", () => {
  const code = `define void @f() { ${"call void @see(ptr @buffer);".repeat(40)} ret void }`;
  expect(run(code, { eventsHaveMemory: false })).toMatchObject({ kind: "returned", events: { length: 40 } });
});
