// Scalar instructions. Listings show them with three operands; the moves that two-operand forms need are not counted.
import type { ByteRange, Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary, withBytes } from "../shorthand.ts";

const INTEGERS = "i1 i8 i16 i32 i64";
const LOAD = { latency: 5 };
const MULTIPLY = { latency: 3 };

/** The longest have prefixes, a wide displacement or constant, or a move for their two-operand form. */
const LENGTHS: Record<string, ByteRange> = {
  ret: [1, 1],
  "bswap neg jcc jne jmp": [2, 6],
  "shl shr sar": [2, 7],
  "cmovcc cmovne cmovs setcc": [3, 7],
  "movzx movsx imul lea": [3, 9],
  "andn blsi blsr lzcnt popcnt rorx sarx shld shlx shrx tzcnt": [4, 9],
  "*": [2, 12],
};

/** A test, and the instruction that sets the flags for it. */
const CONDITIONS: [match: string, emit: string][] = [
  ["(icmp eq|ne (and p, q), 0)", "test p, q"],
  ["(icmp eq|ne (and p, K:s32), 0)", "test p, K"],
  ["(icmp (load @a), K:s32)", "cmp a, K"],
  ["(icmp p, (load @a))", "cmp p, a"],
  ["(icmp p, K:s32)", "cmp p, K"],
  ["(icmp p, q)", "cmp p, q"],
  ["(fcmp p, q)", "vucomis p, q"],
];

const arithmetic = (): Row[] => [
  ...["add", "sub", "and", "or", "xor"].flatMap((op): Row[] => [
    [`(${op} x, y)`, `${op} $, x, y`],
    [`(${op} x, C:s32)`, `${op} $, x, C`],
    [`(${op} x, (load @a))`, `${op} $, x, a`, LOAD],
    [`(store (${op} (load @a), x), @a)`, `${op} a, x`, { oneUse: true }],
    [`(store (${op} (load @a), C:s32), @a)`, `${op} a, C`, { oneUse: true }],
  ]),
  ["(and x, 0xffffffff)", "mov $, x"],
  ["(and (xor x, -1), y)", "andn $, x, y"],
  ["(and (add x, -1), x)", "blsr $, x"],
  ["(and (sub 0, x), x)", "blsi $, x"],
  ...binary({ shl: "shlx", lshr: "shrx", ashr: "sarx" }),
  ["(shl x, C:u6)", "shl $, x, C"],
  ["(lshr x, C:u6)", "shr $, x, C"],
  ["(ashr x, C:u6)", "sar $, x, C"],
  ["(fshl|fshr x, x, C:u6)", "rorx $, x, C"],
  ["(fshl|fshr x, y, C:u6)", "shld $, x, y, C", MULTIPLY],
  ["(fshl|fshr x, y, z)", "mov cl, z; shld $, x, y, cl"],
  ["(sub 0, x)", "neg $, x"],
  ["(mul x, y)", "imul $, x, y", MULTIPLY],
  ["(mul x, C:s32)", "imul $, x, C", MULTIPLY],
  ["(mul x, (load @a))", "imul $, x, a", { latency: 8 }],
  ...[1, 2, 3].flatMap((shift): Row[] => [
    [`(add (shl x, ${shift}), y)`, `lea $, [y + ${2 ** shift}*x]`],
    [`(add (shl x, ${shift}), C:s32)`, `lea $, [${2 ** shift}*x + C]`],
    [`(or disjoint (shl x, ${shift}), y)`, `lea $, [y + ${2 ** shift}*x]`],
    [`(or disjoint (shl x, ${shift}), C:s32)`, `lea $, [${2 ** shift}*x + C]`],
  ]),
  ["(udiv|sdiv x, C)", "imul $, x, magic; shr $, $", about(4)],
  ["(urem|srem x, C)", "imul $, x, magic; shr $, $; imul $, $, C; sub $, x, $", about(6)],
  ["(sdiv|udiv|srem|urem x, y)", "div $, x, y", { ...about(3), latency: 20 }],
  ["(smin|smax|umin|umax x, y)", "cmp x, y; cmovcc $, x, y"],
  ["(abs x)", "mov $, x; neg $; cmovs $, x"],
  ["(usub.sat|uadd.sat x, y)", "mov $, limit; sub $, x, y; cmovcc $, $"],
  ...unary({ ctpop: "popcnt", ctlz: "lzcnt", cttz: "tzcnt" }, MULTIPLY),
  ...unary({ bswap: "bswap" }),
];

const moves = (): Row[] => [
  ["C", "mov $, C"],
  ["(trunc|ptrtoint|inttoptr x)", ""],
  // Writing a 32-bit register clears the rest, but not every value was written that way.
  ["(zext x:i32)", "mov $, x", { cost: 0.6, latency: 0 }],
  ["(zext (extractelement:i32 x, C:0..3))", "vpextrd $, x, C", MULTIPLY],
  ["(zext x)", "movzx $, x"],
  ["(sext x)", "movsx $, x"],
  ["(zext (load @a))", "movzx $, a", LOAD],
  ["(sext (load @a))", "movsx $, a", LOAD],
  ["(load @a)", "mov $, a", LOAD],
  ["(store x, @a)", "mov a, x"],
  ["(store C:s32, @a)", "mov a, C"],
  ["(fptosi|fptoui x)", "vcvtts2si $, x", { latency: 6 }],
];

function floatRows(size: string): Row[] {
  return [
    ...["add", "sub", "mul", "div"].flatMap((op): Row[] => [
      [`(f${op} x, y)`, `v${op}${size} $, x, y`, { latency: 4 }],
      [`(f${op} x, C)`, `v${op}${size} $, x, C`, { latency: 4 }],
      [`(f${op} x, (load @a))`, `v${op}${size} $, x, a`, { latency: 9 }],
    ]),
    ["(fma|fmuladd x, y, z)", `vfmadd${size} $, x, y, z`, { latency: 4 }],
    ["(fneg x)", "vxorps $, x, sign"],
    ["(fabs x)", "vandps $, x, magnitude"],
    ...unary({ sqrt: `vsqrt${size}`, "sitofp|uitofp|fpext|fptrunc": `vcvt2${size}` }, { latency: 5 }),
    ["(select (fcmp p, q), x, y)", `vcmp${size} $, p, q; vblendv $, y, x, $`],
    ["(select c, x, y)", "kmov $, c; vblendv $, y, x, $"],
    ["C", `vmov${size} $, C`],
    ["(load @a)", `vmov${size} $, a`, LOAD],
    ["(store x, @a)", `vmov${size} a, x`],
    ["(store C, @a)", "mov a, C"],
  ];
}

export function scalarInstructions(): Instruction[] {
  return withBytes(LENGTHS, [
    ...forTypes(INTEGERS, [
      ...arithmetic(),
      ...moves(),
      ...CONDITIONS.map(([match, emit]): Row => [`(select ${match}, x, y)`, `${emit}; cmovcc $, x, y`]),
      ["(select c, x, y)", "test c, 1; cmovne $, x, y"],
    ]),
    ...forTypes("i1", [
      ["(select c, x, 0)", "and $, c, x"],
      ["(select c, -1, x)", "or $, c, x"],
    ]),
    ...forTypes(`${INTEGERS} f32 f64`, [
      ...CONDITIONS.map(([match, emit]): Row => [match, `${emit}; setcc $`]),
      ["(store (extractelement x, C:0..3), @a)", "vpextr a, x, C"],
    ]),
    ...forTypes("f32", floatRows("ss")),
    ...forTypes("f64", floatRows("sd")),
    ...forTypes("", [
      ...CONDITIONS.map(([match, emit]): Row => [`(br ${match}, l)`, `${emit}; jcc l`]),
      ["(br c:i1, l)", "test c, 1; jne l"],
      ["(br l)", "jmp l"],
      ["(ret x)", "ret x"],
      ["(ret)", "ret"],
    ]),
  ]);
}
