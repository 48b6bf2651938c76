import type { Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row } from "../shorthand.ts";

const INTEGERS = "i1 i8 i16 i32 i64";
const LOAD = { latency: 5 };

export const scalarInstructions: Instruction[] = [
  ...forTypes(INTEGERS, [
    ["C", "mov $, C"],
    ...["add", "sub", "and", "or", "xor"].flatMap((op): Row[] => [
      [`(${op} x, y)`, `${op} $, x, y`],
      [`(${op} x, C:s32)`, `${op} $, x, C`],
      [`(${op} x, (load @a))`, `${op} $, x, a`, LOAD],
    ]),
    ...binary({ shl: "shlx", lshr: "shrx", ashr: "sarx" }),
    ["(shl x, C:u6)", "shl $, x, C"],
    ["(lshr x, C:u6)", "shr $, x, C"],
    ["(ashr x, C:u6)", "sar $, x, C"],
    ["(sub 0, x)", "neg $, x"],
    ["(mul x, y)", "imul $, x, y", { latency: 3 }],
    ["(mul x, C:s32)", "imul $, x, C", { latency: 3 }],
    ...[1, 2, 3].map((shift): Row => [`(add (shl x, ${shift}), y)`, `lea $, [y + ${2 ** shift}*x]`]),
    ["(sdiv|udiv|srem|urem x, y)", "div $, x, y", { ...about(3), latency: 20 }],
    ["(icmp x, y)", "cmp x, y; setcc $"],
    ["(icmp x, C:s32)", "cmp x, C; setcc $"],
    ["(select (icmp a, b), x, y)", "cmp a, b; cmovcc $, x, y"],
    ["(select (icmp a, C:s32), x, y)", "cmp a, C; cmovcc $, x, y"],
    ["(select c, x, y)", "test c, 1; cmovne $, x, y"],
    ["(smin|smax|umin|umax x, y)", "cmp x, y; cmovcc $, x, y"],
    ["(trunc|ptrtoint|inttoptr x)", ""],
    ["(zext x)", "movzx $, x"],
    ["(sext x)", "movsx $, x"],
    ["(zext (load @a))", "movzx $, a", LOAD],
    ["(sext (load @a))", "movsx $, a", LOAD],
    ["(load @a)", "mov $, a", LOAD],
    ["(store x, @a)", "mov a, x"],
    ["(store C:s32, @a)", "mov a, C"],
  ]),
  ...forTypes("f32 f64", [
    ["(load @a)", "vmovs $, a", LOAD],
    ["(store x, @a)", "vmovs a, x"],
  ]),
  ...forTypes("", [
    ["(br (icmp x, y), l)", "cmp x, y; jcc l"],
    ["(br (icmp x, C:s32), l)", "cmp x, C; jcc l"],
    ["(br c:i1, l)", "test c, 1; jne l"],
    ["(br l)", "jmp l"],
    ["(ret x)", "ret x"],
    ["(ret)", "ret"],
  ]),
];
