// RV64 and RV32 with the M, F and D extensions.
import type { ByteRange, Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary } from "../shorthand.ts";

/** The width of a register. */
export type Xlen = 32 | 64;

export function integersOf(xlen: Xlen): string {
  return xlen === 64 ? "i1 i8 i16 i32 i64" : "i1 i8 i16 i32";
}

/** With the right registers and small constants, these have a compressed form. */
const COMPRESSIBLE = `add addi addw and andi beqz bnez fld fsd flw fsw j lbu ld lh lhu li lui lw mul mv not or ret sb sd sext.b
  sext.h sext.w sh slli srai srli sub subw sw xor zext.b zext.h zext.w`;

export const LENGTHS: Record<string, ByteRange> = { [COMPRESSIBLE]: [2, 4], "*": [4, 4] };

const LOAD = { latency: 3 };
/** Where an add would do, it is better: the code generator regroups adds and folds them into addresses. */
const OR = { cost: 17 / 16 };

/** A compare with a power of two that no immediate holds becomes a shift, though a register might hold the bound. */
const POWER_TESTS = ["(icmp ult ^x, C:1<<12+)", "(icmp ugt ^x, C-1:1<<12+)"];

const roles = (xlen: Xlen): Instruction[] => [
  { role: "Extend", types: "i16", emit: `slli $, x, ${xlen - 16}; srli $, $, ${xlen - 16}` },
  { role: "Extend", types: "i8", emit: "zext.b $, x" },
  { role: "SignExtend", types: "i16", emit: `slli $, x, ${xlen - 16}; srai $, $, ${xlen - 16}` },
  { role: "SignExtend", types: "i8", emit: `slli $, x, ${xlen - 8}; srai $, $, ${xlen - 8}` },
  { role: "LoadPiece", emit: "lbu $, piece; slli $, $, offset; or $, $, x", estimate: true },
  { role: "StorePiece", emit: "srli t, value, offset; sb t, piece", estimate: true },
  { role: "CopyBytes", emit: "call memcpy", ...about(70) },
  { role: "FillBytes", emit: "call memset", ...about(32) },
  { role: "AddImmediate", emit: "addi $, x, y" },
  { role: "ShiftImmediate", emit: "slli $, x, y" },
  { role: "LoadConstant", emit: "lui $, %hi(pool); ld $, %lo(pool)($)", latency: 4, bytes: [6, 16] },
];

const constants = (xlen: Xlen): Instruction[] =>
  forTypes(integersOf(xlen), [
    ["0", ""],
    ["C:s12", "li $, C"],
    ["C:s20<<12", "lui $, %hi(C)"],
    ["C:mask", "li $, C", about(2)],
  ]);

/** RV64 has forms for words, which extend the sign of their result. */
const wordInstructions = (): Instruction[] => [
  { role: "Extend", types: "i32", emit: "sext.w $, x" },
  ...forTypes("i32", [
    ...binary({ sub: "subw", shl: "sllw", lshr: "srlw", ashr: "sraw" }),
    ...binary({ mul: "mulw" }, { latency: 3 }),
    ...binary({ sdiv: "divw", udiv: "divuw", srem: "remw", urem: "remuw" }, { latency: 20 }),
    ["(lshr x, C:u5)", "srliw $, x, C"],
    ["(ashr x, C:u5)", "sraiw $, x, C"],
  ]),
  ...forTypes("i64", [
    ["(sext ^x:i32)", ""],
    ["(bswap x)", "bswap $, x", { ...about(24), latency: 6, bytes: [60, 96] }],
    ["(bitcast x:f64)", "fmv.x.d $, x", { latency: 2 }],
  ]),
  ...forTypes("i32 i64", [["(sext (trunc:i16 (lshr:i32 x, 16)))", "sraiw $, x, 16"]]),
];

/** On RV32 a 64-bit integer is a pair of registers. What is not listed is priced as two halves. */
const pairInstructions = (): Instruction[] =>
  forTypes("i64", [
    ...binary({ add: "add", sub: "sub" }, about(4)),
    ...binary({ mul: "mulhu" }, about(6)),
    ["(mul (zext x:i32), (zext y:i32))", "mul $, x, y; mulhu $, x, y", { latency: 4 }],
    ["(mul (sext x:i32), (sext y:i32))", "mul $, x, y; mulh $, x, y", { latency: 4 }],
    ...binary({ shl: "sll", lshr: "srl", ashr: "sra" }, about(10)),
    ["(shl|lshr|ashr x, C:1..31)", "slli $, x, C", about(4)],
    ["(shl|lshr|ashr x, C:32..63)", "slli $, x, C", about(1)],
    ["(fshl|fshr x, y, C)", "slli $, x, C", about(6)],
    ["(sdiv|udiv|srem|urem x, y)", "call __divdi3", about(40)],
    ["(icmp x, y)", "sltu $, x, y", about(5)],
    ["(zext x:i32)", ""],
    ["(sext x:i32)", "srai $, x, 31"],
  ]);

const arithmetic = (xlen: Xlen): Instruction[] => [
  ...forTypes("i8 i16", [
    ["(lshr ^x, y)", "srl $, x, y"],
    ["(lshr (load @a), C:u4)", "lhu $, a; srli $, $, C", { latency: 4, estimate: true }],
    ["(lshr x, C:u4)", `slli $, x, ${xlen - 16}; srli $, $, C`, { estimate: true }],
    ["(ashr x, C:u4)", `slli $, x, ${xlen - 16}; srai $, $, C`, { estimate: true }],
    ["(ashr x, y)", "sra $, x, y", about(3)],
    ["(sdiv|udiv|srem|urem ^x, ^y)", "divw $, x, y", { latency: 20, estimate: true }],
    ["(sdiv|udiv ^x, C)", "mulh $, x, C", about(4)],
    ["(srem|urem ^x, C)", "mulh $, x, C", about(6)],
    ["(bswap x)", "bswap $, x", about(4)],
    ["(abs x)", "slli $, x, rest; srai $, $, sign; xor t, x, $; sub $, t, $", { estimate: true }],
    ["(sadd.sat|ssub.sat ^x, ^y)", "add $, x, y", about(8)],
  ]),
  ...forTypes(integersOf(xlen), [
    ["(or x, y)", "or $, x, y", OR],
    ["(or x, C:s12)", "ori $, x, C", OR],
    ["(and (lshr x, S:u6), C:mask)", "slli $, x, C; srli $, $, S", { estimate: true, oneUse: true }],
    ...binary({ add: "add", sub: "sub", and: "and", xor: "xor", shl: "sll", lshr: "srl", ashr: "sra" }),
    ...binary({ mul: "mul" }, { latency: 3 }),
    ...binary({ sdiv: "div", udiv: "divu", srem: "rem", urem: "remu" }, { latency: 30 }),
    ...Object.entries({ add: "addi", and: "andi", xor: "xori" }).map(
      ([op, mnemonic]): Row => [`(${op} x, C:s12)`, `${mnemonic} $, x, C`],
    ),
    ...Object.entries({ shl: "slli", lshr: "srli", ashr: "srai" }).map(
      ([op, mnemonic]): Row => [`(${op} x, C:u6)`, `${mnemonic} $, x, C`],
    ),
    ["(add x, C:-4096..4094)", "addi $, x, C; addi $, $, C", { estimate: true }],
    ["(and x, C:mask)", "slli $, x, C; srli $, $, C", { estimate: true }],
    ["(sub 0, x)", "neg $, x"],
    ["(sdiv|udiv x, C)", "mulh $, x, C", about(4)],
    ["(srem|urem x, C)", "mulh $, x, C", about(6)],
    ["(select c, x, y)", "bnez c, 1f; mv $, y", { estimate: true }],
    ["(select (icmp ^a, ^b), x, y)", "bcc a, b, 1f; mv $, y", { estimate: true }],
    ["(smin|smax|umin|umax ^x, ^y)", "blt x, y, 1f; mv $, y", { estimate: true }],
    ["(smax ^x, 0)", "sgtz $, x; neg $, $; and $, $, x"],
    ["(smin ^x, 0)", `srai $, x, ${xlen - 1}; and $, $, x`],
    // A constant that may be the result is loaded in each turn of a loop.
    ["(smin|smax|umin|umax ^x, C)", "li t, C; blt x, t, 1f; li $, C", { estimate: true }],
    ["(select (icmp ^a, ^b), C, D)", "li $, C; bcc a, b, 1f; li $, D", { estimate: true }],
    ...POWER_TESTS.map(
      (test): Row => [`(select ${test}, y, z)`, "srli t, x, bits; beqz t, 1f; mv $, z", { estimate: true }],
    ),
    ["(select c, x, 0)", "neg $, c; and $, $, x"],
    ["(select c, 0, x)", "addi $, c, -1; and $, $, x"],
    ["(usub.sat ^x, ^y)", "sub $, x, y; sltu $, x, $; addi $, $, -1; and $, $, $", { estimate: true }],
    ["(uadd.sat ^x, y)", "add $, x, y; sltu $, $, x; neg $, $; or $, $, $", { estimate: true }],
    ...binary({ "sadd.sat": "add", "ssub.sat": "sub" }, about(8)),
    ["(scmp|ucmp ^x, ^y)", "slt $, x, y; slt $, y, x; sub $, $, $", { estimate: true }],
    ...["add", "sub", "mul"].flatMap((op) => [
      ...binary({ [`u${op}.with.overflow`]: op }, about(3)),
      ...binary({ [`s${op}.with.overflow`]: op }, about(4)),
    ]),
    ["(fshl|fshr x, y, z)", "sll $, x, z", about(5)],
    ...unary({ ctpop: "ctpop" }, about(14)),
    ...unary({ cttz: "cttz", bswap: "bswap" }, about(10)),
    ...unary({ ctlz: "ctlz", bitreverse: "bitreverse" }, { ...about(30), bytes: [40, 160] }),
    ["(abs ^x)", `srai $, x, ${xlen - 1}; xor $, x, $; sub $, $, x`],
    ["(fshl|fshr x, y, C)", "slli $, x, C; srli $, y, C; or $, $, $", { estimate: true }],
    ["(icmp slt ^x, ^y)", "slt $, x, y"],
    ["(icmp ult ^x, ^y)", "sltu $, x, y"],
    ["(icmp slt ^x, C:s12)", "slti $, x, C"],
    ["(icmp ult ^x, C:s12)", "sltiu $, x, C"],
    ["(icmp eq ^x, 0)", "seqz $, x"],
    ["(icmp ne ^x, 0)", "snez $, x"],
    ["(icmp ^x, C:s12)", "slti $, x, C", about(2)],
    ["(icmp ^x, ^y)", "slt $, x, y", about(2)],
  ]),
];

/** On `i1`, a select with a constant arm is logic. */
const logic = (): Instruction[] =>
  forTypes("i1", [
    ["(select c, x, 0)", "and $, c, x"],
    ["(select c, -1, x)", "or $, c, x"],
  ]);

const casts = (xlen: Xlen): Instruction[] =>
  forTypes(integersOf(xlen), [
    ["(bitcast|trunc|ptrtoint|inttoptr x)", ""],
    ["(zext x:i1)", ""],
    ["(zext ^x:i8|i16)", ""],
    ["(sext x:i1)", "neg $, x"],
    ["(sext ^x:i8|i16)", ""],
    ["(shl:i32 (zext x:i16), C:16..31)", "slli $, x, C"],
    [`(sext (trunc:i16 (lshr:i${xlen} x, ${xlen - 16})))`, `srai $, x, ${xlen - 16}`],
    ["(sext (trunc:i8|i16 (lshr x, C:u6)))", "slli $, x, C; srai $, $, C", { estimate: true }],
  ]);

const memory = (xlen: Xlen): Instruction[] =>
  Object.entries({ i8: "b", i16: "h", i32: "w", ...(xlen === 64 && { i64: "d" }) }).flatMap(([type, size]) => [
    ...forTypes(type, [
      ["(load @a)", `l${size} $, a`, LOAD],
      ["(store x, @a)", `s${size} x, a`],
    ]),
    ...forTypes(integersOf(xlen), [
      [`(sext (load:${type} @a))`, `l${size} $, a`, LOAD],
      [`(zext (load:${type} @a))`, `l${size}u $, a`, LOAD],
    ]),
  ]);

const floats = (): Instruction[] =>
  Object.entries({ f32: ["s", "w"], f64: ["d", "d"] }).flatMap(([type, [suffix, size]]) =>
    forTypes(type, [
      ...["fadd", "fsub", "fmul", "fdiv"].flatMap((op) => binary({ [op]: `${op}.${suffix}` }, { latency: 4 })),
      ...unary({ fneg: `fneg.${suffix}`, fabs: `fabs.${suffix}`, sqrt: `fsqrt.${suffix}` }),
      ["(fma|fmuladd x, y, z)", `fmadd.${suffix} $, x, y, z`, { latency: 4 }],
      ["(load @a)", `fl${size} $, a`, LOAD],
      ["(store x, @a)", `fs${size} x, a`],
      ["(sitofp|uitofp x)", `fcvt.${suffix} $, x`, { latency: 4, estimate: true, bytes: [4, 4] }],
      ["(fcmp x, y)", `flt.${suffix} $, x, y`, { estimate: true }],
      ["(select c, x, y)", `bnez c, 1f; fmv.${suffix} $, y`, { estimate: true }],
      ["C", `fl${size} $, C`, about(2)],
    ]),
  );

const BRANCHES = { eq: "beq", ne: "bne", slt: "blt", sge: "bge", ult: "bltu", uge: "bgeu" };

const control = (): Instruction[] =>
  forTypes("", [
    ...Object.entries(BRANCHES).map(
      ([test, mnemonic]): Row => [`(br (icmp ${test} ^x, ^y), l)`, `${mnemonic} x, y, l`],
    ),
    // Testing a difference against zero keeps one value alive where comparing its operands would keep two.
    ["(br (icmp eq ^x, 0), l)", "beqz x, l", { cost: 15 / 16 }],
    ["(br (icmp ne ^x, 0), l)", "bnez x, l", { cost: 15 / 16 }],
    ...POWER_TESTS.map((test): Row => [`(br ${test}, l)`, "srli t, x, bits; beqz t, l", { estimate: true }]),
    ["(br c:i1, l)", "bnez c, l"],
    ["(br l)", "j l"],
    ["(ret (trunc x))", "ret x"],
    ["(ret ^x:i32)", "ret x"],
    ["(ret x)", "ret x"],
    ["(ret)", "ret"],
  ]);

/** A vector is a group of scalars. */
const lanes = (xlen: Xlen): Instruction[] =>
  forTypes(`${integersOf(xlen)} f32 f64`, [
    ["(extractelement x, C)", ""],
    ["(insertelement x, y, C)", ""],
    ["(shufflevector x, y)", ""],
  ]);

export const baseInstructions = (xlen: Xlen): Instruction[] => [
  ...roles(xlen),
  ...constants(xlen),
  ...(xlen === 64 ? wordInstructions() : pairInstructions()),
  ...logic(),
  ...arithmetic(xlen),
  ...casts(xlen),
  ...memory(xlen),
  ...floats(),
  ...control(),
  ...lanes(xlen),
];
