import type { Instruction } from "@dagfold/combine-core";
import { binary, forTypes, type Row } from "../shorthand.ts";

const INTEGERS = "i1 i8 i16 i32";
const SHIFTS = { shl: "lsl", lshr: "lsr", ashr: "asr" };
const LOAD = { latency: 2 };

export const scalarInstructions: Instruction[] = [
  ...forTypes(INTEGERS, [
    ["C:u16", "movw $, #C"],
    ["C:u8<<*", "mov $, #C"],
    ["C:~u8<<*", "mov $, #C"],
    ["C", "movw $, :lower16:C; movt $, :upper16:C"],
    ...Object.entries({ add: "add", sub: "sub", and: "and", or: "orr", xor: "eor" }).flatMap(([op, name]): Row[] => [
      [`(${op} x, y)`, `${name} $, x, y`],
      [`(${op} x, C:u8<<*)`, `${name} $, x, #C`],
      [`(${op} x, C:~u8<<*)`, `${name} $, x, #C`],
      ...Object.entries(SHIFTS).map(
        ([shift, mnemonic]): Row => [`(${op} x, (${shift} y, C:u5))`, `${name} $, x, y, ${mnemonic} #C`],
      ),
    ]),
    ["(add x, C:-4095..4095)", "addw $, x, #C"],
    ["(sub C:u8<<*, x)", "rsb $, x, #C"],
    ["(sub (shl y, C:u5), x)", "rsb $, x, y, lsl #C"],
    ...binary({ ...SHIFTS, mul: "mul", sdiv: "sdiv", udiv: "udiv" }),
    ...Object.entries(SHIFTS).map(([op, mnemonic]): Row => [`(${op} x, C:u5)`, `${mnemonic} $, x, #C`]),
    ["(add (mul x, y), z)", "mla $, x, y, z", { oneUse: true }],
    ["(icmp x, y)", "cmp x, y; cset $, cc"],
    ["(icmp x, C:s9)", "cmp x, #C; cset $, cc"],
    ["(select (icmp a, b), x, y)", "cmp a, b; csel $, x, y, cc"],
    ["(select (icmp a, C:s9), x, y)", "cmp a, #C; csel $, x, y, cc"],
    ["(smin|smax|umin|umax x, y)", "cmp x, y; csel $, x, y, cc"],
    ["(trunc|ptrtoint|inttoptr x)", ""],
    ["(zext (load @a))", "ldr $, a", LOAD],
    ["(sext (load @a))", "ldrs $, a", LOAD],
    ["(load @a)", "ldr $, a", LOAD],
    ["(store x, @a)", "str x, a"],
  ]),
  ...forTypes("f16 f32 f64", [
    ["(load @a)", "vldr $, a", LOAD],
    ["(store x, @a)", "vstr x, a"],
  ]),
  ...forTypes("", [
    ["(br (icmp x, y), l)", "cmp x, y; bcc l"],
    ["(br (icmp x, C:s9), l)", "cmp x, #C; bcc l"],
    ["(br l)", "b l"],
    ["(ret x)", "bx lr"],
    ["(ret)", "bx lr"],
  ]),
];
