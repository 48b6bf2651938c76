// What a turn of a loop costs: frequency, hoisting and registers.
import { formatSelection } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { riscv64Zba as target } from "./mod.ts";
import { countedLoop } from "./testing/counted_loop.ts";
import { selections } from "./testing/machine_code.ts";

const loopsOf = (source) => selections(source, target)[0].loops;
const turnOf = (body) => loopsOf(countedLoop(body))[0];
const store = "store i32 %r, ptr %out";

test("constants and invariant instructions cost a register, and no time", () => {
  const plain = turnOf(["%r = xor i32 %i, 5", store]);
  for (const body of [["%r = xor i32 %i, 305419896"], ["%k = mul i32 %a, %b", "%r = xor i32 %i, %k"]]) {
    expect(turnOf([...body, store])).toEqual({ ...plain, registers: plain.registers + 1 });
  }
});

test("each value without a register costs a reload, and a call leaves fewer", () => {
  const stores = Array.from({ length: 20 }, (_, index) => `store volatile i32 ${1000 + index}, ptr %out`);
  const [free, calling] = [turnOf(stores), turnOf([...stores, "call void @f(i32 %i, i32 %i)"])];
  expect(free.missingRegisters).toBe(0);
  expect(calling.missingRegisters).toBe(calling.registers - 12);
  expect(calling.costPerTurn).toBe(free.costPerTurn + 1 + calling.missingRegisters);
});

function withArm(weights, length) {
  const stores = Array(length).fill("store volatile i32 %i, ptr @to");
  const body = [
    "%c = icmp ult i32 %i, %a",
    `br i1 %c, label %arm, label %join${weights}`,
    "arm:",
    ...stores,
    "br label %join",
    "join:",
  ];
  return loopsOf(countedLoop(body).replace("%next, %loop", "%next, %join"))[0].costPerTurn;
}

test.each([
  ["", 4],
  [', !prof !{!"branch_weights", i32 1, i32 7}', 1],
  [', !prof !{ !"branch_weights" , !"expected",i32 3,i32 1 }', 6],
  [', !prof !{!"branch_weights", i32 -1, i32 -1}', 4],
  [', !prof !{!"branch_weights", i32 0, i32 0}', 4],
  [', !prof !{!"unknown"}', 4],
])("an arm counts by its chance%s", (weights, expected) => {
  expect(withArm(weights, 8) - withArm(weights, 0)).toBe(expected);
});

test("an inner loop counts for itself, and the listing shows each", () => {
  const inner = ["br label %inner", "inner:", "%x = load volatile i32, ptr %in", "%c = icmp eq i32 %x, 0"];
  const source = countedLoop([...inner, "br i1 %c, label %inner, label %rest", "rest:"]).replace(
    "%next, %loop",
    "%next, %rest",
  );
  const text = formatSelection(selections(source, target)[0]);
  expect(text).toMatch(/; loop %loop: cost [\d.]+ per turn, \d registers\n/);
  expect(text).toContain("; loop %inner: cost 1.94 per turn, 2 registers");
});
