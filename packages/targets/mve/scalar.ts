// Scalar instructions. A 64-bit integer is a pair of registers; what is not listed for it is priced as two halves.
import type { ByteRange, Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary, withBytes } from "../shorthand.ts";

const INTEGERS = "i1 i8 i16 i32";
const SHIFTS = { shl: "lsl", lshr: "lsr", ashr: "asr" };
const PRODUCT = "(mul (zext x:i32), (zext y:i32))";
const LOAD = { latency: 2 };

/** With low registers and small constants, and where the flags may change, these have a narrow form. */
const NARROW = `adc add adds addw and asr asrs b bcc bic bne cmp eor ldr ldrb ldrh ldrsb ldrsh lsl lsr mov movs movw mul orr rev
  ror rsb sbc sbcs str strb strh sub subs sxtb sxth tst ubfx uxtb uxth`;

const LENGTHS: Record<string, ByteRange> = { [NARROW]: [2, 4], bx: [2, 2], "csel cset cneg": [2, 6], "*": [4, 4] };

/** A test, and the instructions that set the flags for it. */
const CONDITIONS: [match: string, emit: string][] = [
  ["(icmp eq|ne (and p, q), 0)", "tst p, q"],
  ["(icmp eq|ne (and p, K:u8<<*), 0)", "tst p, #K"],
  ["(icmp p:i64, q)", "subs r, p, q; sbcs r, p, q"],
  ["(icmp p, K:s9)", "cmp p, #K"],
  ["(icmp p, K:u8<<*)", "cmp p, #K"],
  ["(icmp p, q)", "cmp p, q"],
  ["(fcmp p, q)", "vcmp p, q; vmrs APSR_nzcv, fpscr"],
];

function withFlexibleOperand(op: string, mnemonic: string): Row[] {
  return [
    [`(${op} x, y)`, `${mnemonic} $, x, y`],
    [`(${op} x, C:u8<<*)`, `${mnemonic} $, x, #C`],
    [`(${op} x, C:~u8<<*)`, `${mnemonic} $, x, #C`],
    ...Object.entries(SHIFTS).map(
      ([shift, name]): Row => [`(${op} x, (${shift} y, C:u5))`, `${mnemonic} $, x, y, ${name} #C`],
    ),
  ];
}

const arithmetic = (): Row[] => [
  ...Object.entries({ add: "add", sub: "sub", and: "and", or: "orr", xor: "eor" }).flatMap(([op, mnemonic]) =>
    withFlexibleOperand(op, mnemonic),
  ),
  ["(add x, C:-4095..4095)", "addw $, x, #C"],
  ["(sub C:u8<<*, x)", "rsb $, x, #C"],
  ["(sub (shl y, C:u5), x)", "rsb $, x, y, lsl #C"],
  ["(and x, (xor y, -1))", "bic $, x, y"],
  ["(or x, (xor y, -1))", "orn $, x, y"],
  ["(or (zext x:i16), (shl (zext y:i16), 16))", "pkhbt $, x, y, lsl #16"],
  ["(and x, C:mask)", "ubfx $, x, #0, width"],
  ["(and (lshr x, K:u5), C:mask)", "ubfx $, x, #K, width"],
  ...binary({ ...SHIFTS, mul: "mul", sdiv: "sdiv", udiv: "udiv" }),
  ...Object.entries(SHIFTS).map(([op, mnemonic]): Row => [`(${op} x, C:u5)`, `${mnemonic} $, x, #C`]),
  ["(fshl|fshr x, x, C:u5)", "ror $, x, #C"],
  ["(fshl|fshr x, y, C:u5)", "lsl $, x, #C; orr $, $, y, lsr #rest"],
  ["(add (mul x, y), z)", "mla $, x, y, z", { oneUse: true }],
  ["(sub z, (mul x, y))", "mls $, x, y, z", { oneUse: true }],
  ["(urem x, y)", "udiv $, x, y; mls $, $, y, x"],
  ["(srem x, y)", "sdiv $, x, y; mls $, $, y, x"],
  ["(smin|smax|umin|umax x, y)", "cmp x, y; csel $, x, y, cc"],
  ["(abs x)", "cmp x, #0; cneg $, x, mi"],
  ["(cttz x)", "rbit $, x; clz $, $"],
  ...unary({ ctlz: "clz", bswap: "rev", bitreverse: "rbit" }),
];

function narrowRows(bits: number, letter: string): Instruction[] {
  return [
    ...forTypes(INTEGERS, [
      [`(zext x:i${bits})`, `uxt${letter} $, x`],
      [`(sext x:i${bits})`, `sxt${letter} $, x`],
      [`(add x, (zext y:i${bits}))`, `uxta${letter} $, x, y`],
      [`(add x, (sext y:i${bits}))`, `sxta${letter} $, x, y`],
      [`(zext (load:i${bits} @a))`, `ldr${letter} $, a`, LOAD],
      [`(sext (load:i${bits} @a))`, `ldrs${letter} $, a`, LOAD],
    ]),
    ...forTypes(`i${bits}`, [
      ["(load @a)", `ldr${letter} $, a`, LOAD],
      ["(store x, @a)", `str${letter} x, a`],
    ]),
  ];
}

export function scalarInstructions(): Instruction[] {
  return withBytes(LENGTHS, [
    ...narrowRows(8, "b"),
    ...narrowRows(16, "h"),
    ...forTypes(INTEGERS, [
      ["C:u16", "movw $, #C"],
      ["C:u8<<*", "mov $, #C"],
      ["C:~u8<<*", "mov $, #C"],
      ["C", "movw $, :lower16:C; movt $, :upper16:C", { bytes: [6, 8] }],
      ...arithmetic(),
      ...CONDITIONS.map(([match, emit]): Row => [`(select ${match}, x, y)`, `${emit}; csel $, x, y, cc`]),
      ["(select c, x, y)", "cmp c, #0; csel $, x, y, ne"],
      ["(trunc|ptrtoint|inttoptr x)", ""],
      ["(zext (icmp p, q))", "cmp p, q; cset $, cc"],
      ["(load @a)", "ldr $, a", LOAD],
      ["(store x, @a)", "str x, a"],
    ]),
    ...forTypes("i1", [
      ["(select c, x, 0)", "and $, c, x"],
      ["(select c, -1, x)", "orr $, c, x"],
    ]),
    ...forTypes("i64", [
      ["(add x, y)", "adds $, x, y; adc $, x, y"],
      ["(sub x, y)", "subs $, x, y; sbc $, x, y"],
      ["(mul x, y)", "umull $, x, y; mla $, x, y; mla $, x, y"],
      ["(mul (zext x:i32), (zext y:i32))", "umull $, x, y"],
      ["(mul (sext x:i32), (sext y:i32))", "smull $, x, y"],
      ...Object.entries(SHIFTS).flatMap(([op, mnemonic]): Row[] => [
        [`(${op} x, y)`, `${mnemonic}l $, x, y`],
        [`(${op} x, C:u6)`, `${mnemonic}l $, x, #C`],
      ]),
      ["(udiv|urem|sdiv|srem x, y)", "bl __aeabi_ldivmod", about(5)],
      [`(add ${PRODUCT}, z)`, "umlal $, z, x, y", { oneUse: true }],
      [`(add (add ${PRODUCT}, (zext z:i32)), (zext w:i32))`, "umaal $, z, w, x, y", { oneUse: true }],
      ["(or (shl (zext x:i32), 32), (zext y:i32))", ""],
      ["(fshl|fshr x, y, C:u6)", "lsl $, x, #C; orr $, $, y, lsr #rest; lsl $, y, #C; orr $, $, x, lsr #rest"],
      ["(xor x, y)", "eor $, x, y; eor $, x, y"],
      ["(zext x)", "movs $, #0"],
      ["(sext x)", "asrs $, x, #31"],
      ["(load @a)", "ldrd $, a", LOAD],
      ["(store x, @a)", "strd x, a"],
    ]),
    ...forTypes("f16 f32 f64", [
      ...binary({ fadd: "vadd.f{bits}", fsub: "vsub.f{bits}", fmul: "vmul.f{bits}", fdiv: "vdiv.f{bits}" }),
      ...unary({ fneg: "vneg.f{bits}", fabs: "vabs.f{bits}", sqrt: "vsqrt.f{bits}", "fpext|fptrunc": "vcvt.f{bits}" }),
      ["(fma|fmuladd x, y, z)", "vfma.f{bits} $, z, x, y"],
      ["(sitofp|uitofp x)", "vmov $, x; vcvt.f{bits} $, $"],
      ["C", "vldr $, =C", { bytes: [4, 12] }],
      ["(load @a)", "vldr $, a", LOAD],
      ["(store x, @a)", "vstr x, a"],
    ]),
    ...forTypes(
      `${INTEGERS} i64 f16 f32 f64`,
      CONDITIONS.map(([match, emit]): Row => [match, `${emit}; cset $, cc`]),
    ),
    ...forTypes("", [
      ...CONDITIONS.map(([match, emit]): Row => [`(br ${match}, l)`, `${emit}; bcc l`]),
      ["(br c:i1, l)", "cmp c, #0; bne l"],
      ["(br l)", "b l"],
      ["(ret x)", "bx lr"],
      ["(ret)", "bx lr"],
    ]),
  ]);
}
