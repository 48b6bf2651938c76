import type { Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary } from "../shorthand.ts";

const INTEGERS = "vi8 vi16 vi32";
const FULL = "v16i8 v8i16 v4i32";
/** Spread over a register, with any bits above each lane: what reads those must extend first. */
const SHORT = "v2i8 v4i8 v8i8 v2i16 v4i16 v2i32";
const FLOATS = "vf16 vf32";
const LOAD = { latency: 2 };

/** Operations that can also take their second operand from a scalar register. */
function withScalarOperand(mnemonics: Record<string, string>): Row[] {
  const scalar = Object.entries(mnemonics).map(([op, name]): Row => [`(${op} x, (splat y))`, `${name} $, x, y`]);
  return [...binary(mnemonics), ...scalar];
}

const READS_UPPER_BITS: Row[] = [
  ...binary({ smin: "vmin.s{bits}", smax: "vmax.s{bits}", umin: "vmin.u{bits}", umax: "vmax.u{bits}" }),
  ...withScalarOperand({
    "sadd.sat": "vqadd.s{bits}",
    "uadd.sat": "vqadd.u{bits}",
    "ssub.sat": "vqsub.s{bits}",
    "usub.sat": "vqsub.u{bits}",
    icmp: "vcmp.i{bits}",
  }),
  ...unary({ abs: "vabs.s{bits}", ctlz: "vclz.i{bits}", bswap: "vrev{bits}.8", "vector.reduce.add": "vaddv.u{bits}" }),
  ["(icmp x, 0)", "vcmp.i{bits} $, x, zr"],
  ["(lshr x, C:u5)", "vshr.u{bits} $, x, #C"],
  ["(ashr x, C:u5)", "vshr.s{bits} $, x, #C"],
  ["(lshr x, y)", "vneg.s{bits} $, y; vshl.u{bits} $, x, $"],
  ["(ashr x, y)", "vneg.s{bits} $, y; vshl.s{bits} $, x, $"],
  ["(fshl|fshr x, y, C:u5)", "vshr.u{bits} $, y; vshl.i{bits} $, x; vorr $, $"],
  ["(fshl|fshr x, y, z)", "vshl.u{bits} $, x, z; vshl.u{bits} $, y, z; vorr $, $", about(8)],
  ["(sub (smax x, y), (smin x, y))", "vabd.s{bits} $, x, y"],
  ["(sub (umax x, y), (umin x, y))", "vabd.u{bits} $, x, y"],
  ["(udiv|sdiv x, C)", "vmulh.u{bits} $, x, C; vshr.u{bits} $, $", about(6)],
  [
    "(urem|srem x, C)",
    "vmulh.u{bits} $, x, C; vshr.u{bits} $, $; vmul.i{bits} $, $, C; vsub.i{bits} $, x, $",
    about(9),
  ],
  ["(ctpop x)", "vshr.u{bits} $, x; vand $, $", about(16)],
  ["(cttz|bitreverse x)", "vbrsr.{bits} $, x", about(3)],
  ["(vector.reduce.add (mul x, y))", "vmlav.u{bits} $, x, y"],
  ...["smin", "smax", "umin", "umax"].map(
    (op): Row => [`(vector.reduce.${op} x)`, `mov $, #limit; v${op.slice(1)}v.${op[0]}{bits} $, x`],
  ),
];

export function vectorInstructions(): Instruction[] {
  return [
    ...forTypes(FULL, READS_UPPER_BITS),
    ...forTypes(
      SHORT,
      READS_UPPER_BITS.map(([match, emit, details]): Row => {
        const cost = (details?.cost ?? emit.split(";").length) + 1;
        return [match, `vmovlb.u{bits} x, x; ${emit}`, about(cost)];
      }),
    ),
    ...forTypes(INTEGERS, [
      ["0", "vmov.i32 $, #0"],
      ["C:u8<<*", "vmov.i{bits} $, #C"],
      ["C:~u8<<*", "vmvn.i{bits} $, #C"],
      ...withScalarOperand({ add: "vadd.i{bits}", sub: "vsub.i{bits}", mul: "vmul.i{bits}", shl: "vshl.u{bits}" }),
      ["(shl x, C:u5)", "vshl.i{bits} $, x, #C"],
      ["(sub 0, x)", "vneg.s{bits} $, x"],
      ["(add (mul x, (splat y)), z)", "vmla.i{bits} $, z, x, y", { oneUse: true }],
      ["(add (mul x, y), (splat z))", "vmlas.i{bits} $, x, y, z", { oneUse: true }],
      ["(or x, C:u8<<*)", "vorr.i{bits} $, x, #C"],
      ["(and x, C:~u8<<*)", "vbic.i{bits} $, x, #C"],
      ["(vector.reduce.and|vector.reduce.or|vector.reduce.xor|vector.reduce.mul x)", "vmov $, x", about(7)],
    ]),
    ...forTypes("v8i16 v4i32", [["(and x, 0xff)", "vmovlb.u8 $, x", { estimate: true }]]),
    ...forTypes("v4i32", [["(and x, 0xffff)", "vmovlb.u16 $, x"]]),
    // There is no arithmetic on 64-bit lanes.
    ...forTypes("v2i64", [
      ["(add|sub x, y)", "vmov r, x; adds r, y; adc r, y; vmov $, r", about(10)],
      ["(mul x, y)", "vmov r, x; umull r, y; mla r, y; vmov $, r", about(12)],
      ["(shl|lshr|ashr x, C)", "vmov r, x; lsll r, C; vmov $, r", about(6)],
      ["(shl|lshr|ashr x, y)", "vmov r, x; lsll r, y; vmov $, r", about(10)],
      ["(icmp|smin|smax|umin|umax x, y)", "vmov r, x; subs r, y; sbcs r, y; vmsr $, r", about(15)],
    ]),
    ...forTypes(FLOATS, [
      ...withScalarOperand({ fadd: "vadd.f{bits}", fsub: "vsub.f{bits}", fmul: "vmul.f{bits}", fcmp: "vcmp.f{bits}" }),
      ...binary({ minnum: "vminnm.f{bits}", maxnum: "vmaxnm.f{bits}" }),
      ...unary({ fneg: "vneg.f{bits}", fabs: "vabs.f{bits}", floor: "vrintm.f{bits}", ceil: "vrintp.f{bits}" }),
      ...unary({ sitofp: "vcvt.f{bits}.s{bits}", uitofp: "vcvt.f{bits}.u{bits}" }),
      ["(fma|fmuladd x, y, z)", "vfma.f{bits} $, z, x, y"],
      ["(fma|fmuladd x, (splat y), z)", "vfma.f{bits} $, z, x, y"],
      ["(fdiv x, y)", "vdiv.f{bits} $, x, y", about(4)],
    ]),
    ...forTypes("v8i16 v4i32", unary({ fptosi: "vcvt.s{bits}.f{bits}", fptoui: "vcvt.u{bits}.f{bits}" })),
    ...forTypes(`${INTEGERS} vi64 ${FLOATS} vf64`, [
      ["(splat x)", "vdup.{bits} $, x"],
      ["C", "adr r, C; vldrw.u32 $, [r]"],
      ...binary({ and: "vand", or: "vorr", xor: "veor" }),
      ["(xor x, -1)", "vmvn $, x"],
      ["(and x, (xor y, -1))", "vbic $, x, y"],
      ["(or x, (xor y, -1))", "vorn $, x, y"],
      ["(select c, x, y)", "vpsel $, x, y, c"],
      ["(bitcast|ptrtoint|inttoptr x)", ""],
      ["(load @a)", "vldrw.u32 $, a", LOAD],
      ["(store x, @a)", "vstrw.32 x, a"],
      ["(masked.load @a, m)", "vpst m; vldrwt.u32 $, a", LOAD],
      ["(masked.store x, @a, m)", "vpst m; vstrwt.32 x, a"],
      ["(masked.gather p, m)", "vpst m; vldrwt.u32 $, [p]", { latency: 4, estimate: true }],
      ["(masked.scatter x, p, m)", "vpst m; vstrwt.32 x, [p]", { estimate: true }],
    ]),
    ...forTypes("vi1", [
      ["C", "movw r, C; vmsr $, r"],
      ["(xor x, -1)", "vpnot $, x"],
      ["(and|or x, (icmp y, z))", "vpst x; vcmpt $, y, z", { oneUse: true, estimate: true }],
      ["(and|or|xor x, y)", "vmrs r, x; vmrs r, y; ands r, r; vmsr $, r", { estimate: true }],
      ["(select c, x, y)", "vmrs r, c; vmrs r, x; ands r, r; vmsr $, r", { estimate: true }],
    ]),
  ];
}
