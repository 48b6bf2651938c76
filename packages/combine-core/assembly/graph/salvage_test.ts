import { expect, test } from "vitest";
import { optimize } from "../../mod.ts";

/** The debug lines that are left of a body whose values nothing uses. */
function salvaged(...body) {
  const header = 'target datalayout = "e"\ndefine void @f(i32 %x, i32 %y, ptr %p, i64 %i, <2 x i32> %v) {';
  const footer = "ret void\n}\ndeclare void @llvm.dbg.value(metadata, metadata, metadata)\n!0 = !{}";
  const { output } = optimize([header, ...body, footer, "!1 = !DIExpression(DW_OP_neg, DW_OP_stack_value)"].join("\n"));
  expect(output).not.toMatch(/^%/m);
  return output
    .match(/^(#dbg|call).*/gm)
    .join("\n")
    .replaceAll("DW_OP_", "");
}

const value = (location, expression = "") => `#dbg_value(${location}, !0, !DIExpression(${expression}), !0)`;

test.each([
  ["add i32 %x, 5", "i32", "i32 %x", "plus_uconst, 5, stack_value"],
  ["add i32 %x, -5", "i32", "i32 %x", "constu, 5, minus, stack_value"],
  ["ashr i32 %x, 3", "i32", "i32 %x", "constu, 3, shra, stack_value"],
  ["mul i32 %x, %y", "i32", "!DIArgList(i32 %x, i32 %y)", "LLVM_arg, 0, LLVM_arg, 1, mul, stack_value"],
  ["mul i32 %x, %x", "i32", "!DIArgList(i32 %x)", "LLVM_arg, 0, LLVM_arg, 0, mul, stack_value"],
  ["icmp slt i32 %x, -2", "i1", "i32 %x", "consts, 18446744073709551614, lt, stack_value"],
  [
    "sext i32 %x to i64",
    "i64",
    "i32 %x",
    "LLVM_convert, 32, DW_ATE_signed, LLVM_convert, 64, DW_ATE_signed, stack_value",
  ],
  ["ptrtoint ptr %p to i64", "i64", "ptr %p", ""],
  [
    "getelementptr { i32, [3 x i16] }, ptr %p, i64 1, i32 1, i64 %i",
    "ptr",
    "!DIArgList(ptr %p, i64 %i)",
    "LLVM_arg, 0, LLVM_arg, 1, constu, 2, mul, plus, plus_uconst, 16, stack_value",
  ],
  ["udiv i32 %x, 3", "i32", "i32 poison", ""],
  ["load i32, ptr %p", "i32", "i32 poison", ""],
  ["add <2 x i32> %v, %v", "<2 x i32>", "<2 x i32> poison", ""],
])("a record recomputes %s", (instruction, type, location, expression) => {
  expect(salvaged(`%a = ${instruction}`, value(`${type} %a`))).toBe(value(location, expression));
});

test("a record follows a chain of deleted and replaced values", () => {
  const chain = ["%a = or i32 %x, 0", "%b = mul i32 %a, 7", "%c = xor i32 %b, 9"];
  expect(salvaged(...chain, value("i32 %c"), value("i32 %a"))).toBe(
    `${value("i32 %x", "constu, 7, mul, constu, 9, xor, stack_value")}\n${value("i32 %x")}`,
  );
});

test("the old expression, its other arguments and its fragment stay", () => {
  const old = "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value";
  expect(salvaged("%a = add i32 %x, 1", value("!DIArgList(i32 7, i32 %a)", old))).toBe(
    value("!DIArgList(i32 7, i32 %x)", "LLVM_arg, 0, LLVM_arg, 1, plus_uconst, 1, minus, stack_value"),
  );
  expect(salvaged("%a = add i32 %x, 1", value("i32 %a", "DW_OP_LLVM_fragment, 0, 32"))).toBe(
    value("i32 %x", "plus_uconst, 1, stack_value, LLVM_fragment, 0, 32"),
  );
  expect(salvaged("%a = add i32 %x, 1", "call void @llvm.dbg.value(metadata i32 %a, metadata !0, metadata !1)")).toBe(
    "call void @llvm.dbg.value(metadata i32 %x, metadata !0, metadata !DIExpression(plus_uconst, 1, neg, stack_value))",
  );
});

test("an address stays a place in memory, with one argument", () => {
  const assign = (...fields) =>
    "#dbg_assign(?, !0, !DIExpression(?), !0, ?, !DIExpression(?), !0)".replace(/\?/g, () => fields.shift());
  expect(
    salvaged("%a = add i32 %x, 1", "%q = getelementptr i8, ptr %p, i64 4", assign("i32 %a", "", "ptr %q", "")),
  ).toBe(assign("i32 %x", "plus_uconst, 1, stack_value", "ptr %p", "plus_uconst, 4"));
  const declare = (address) => `#dbg_declare(ptr ${address}, !0, !DIExpression(), !0)`;
  expect(salvaged("%q = getelementptr i8, ptr %p, i64 %i", declare("%q"))).toBe(declare("poison"));
});

test("an expression that doubles with each step is given up", () => {
  const steps = Array.from({ length: 60 }, (_, step) => `%a${step + 1} = mul i32 %a${step}, %a${step}`);
  expect(salvaged("%a0 = mul i32 %x, %y", ...steps, value("i32 %a60"))).toBe(value("i32 poison"));
});
