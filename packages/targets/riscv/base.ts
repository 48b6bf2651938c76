// RV64 with the M, F and D extensions.
import type { Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary } from "../shorthand.ts";

const INTEGERS = "i1 i8 i16 i32 i64";
const LOAD = { latency: 3 };
/** Where an add would do, it is better: the code generator regroups adds and folds them into addresses. */
const OR = { cost: 17 / 16 };

const roles = (): Instruction[] => [
  { role: "Extend", types: "i32", emit: "sext.w $, x" },
  { role: "Extend", types: "i16", emit: "slli $, x, 48; srli $, $, 48" },
  { role: "Extend", types: "i8", emit: "zext.b $, x" },
  { role: "AddImmediate", emit: "addi $, x, y" },
  { role: "ShiftImmediate", emit: "slli $, x, y" },
  { role: "LoadConstant", emit: "lui $, %hi(pool); ld $, %lo(pool)($)", latency: 4 },
];

const constants = (): Instruction[] =>
  forTypes(INTEGERS, [
    ["0", ""],
    ["C:s12", "li $, C"],
    ["C:s20<<12", "lui $, %hi(C)"],
    ["C:mask", "li $, C", about(2)],
  ]);

const arithmetic = (): Instruction[] => [
  ...forTypes("i32", [
    ...binary({ sub: "subw", shl: "sllw", lshr: "srlw", ashr: "sraw" }),
    ...binary({ mul: "mulw" }, { latency: 3 }),
    ...binary({ sdiv: "divw", udiv: "divuw", srem: "remw", urem: "remuw" }, { latency: 20 }),
    ["(lshr x, C:u5)", "srliw $, x, C"],
    ["(ashr x, C:u5)", "sraiw $, x, C"],
  ]),
  ...forTypes("i8 i16", [
    ["(lshr ^x, y)", "srl $, x, y"],
    ["(lshr (load @a), C:u4)", "lhu $, a; srli $, $, C", { latency: 4, estimate: true }],
    ["(lshr x, C:u4)", "slli $, x, 48; srli $, $, C", { estimate: true }],
    ["(ashr x, C:u4)", "slli $, x, 48; srai $, $, C", { estimate: true }],
    ["(ashr x, y)", "sra $, x, y", about(3)],
    ["(sdiv|udiv|srem|urem ^x, ^y)", "divw $, x, y", { latency: 20, estimate: true }],
    ["(sdiv|udiv ^x, C)", "mulh $, x, C", about(4)],
    ["(srem|urem ^x, C)", "mulh $, x, C", about(6)],
    ["(bswap x)", "bswap $, x", about(4)],
  ]),
  ...forTypes(INTEGERS, [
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
    ...unary({ ctpop: "ctpop", cttz: "cttz", bswap: "bswap" }, about(14)),
    ...unary({ ctlz: "ctlz", bitreverse: "bitreverse" }, about(30)),
    ["(abs ^x)", "srai $, x, 63; xor $, x, $; sub $, $, x"],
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

const casts = (): Instruction[] =>
  forTypes(INTEGERS, [
    ["(bitcast|trunc|ptrtoint|inttoptr x)", ""],
    ["(zext x:i1)", ""],
    ["(zext ^x:i8|i16)", ""],
    ["(sext x:i1)", "neg $, x"],
    ["(sext ^x:i32)", ""],
    ["(sext x:i16)", "slli $, x, 48; srai $, $, 48"],
    ["(sext x:i8)", "slli $, x, 56; srai $, $, 56"],
  ]);

const memory = (): Instruction[] =>
  Object.entries({ i8: "b", i16: "h", i32: "w", i64: "d" }).flatMap(([type, size]) => [
    ...forTypes(type, [
      ["(load @a)", `l${size} $, a`, LOAD],
      ["(store x, @a)", `s${size} x, a`],
    ]),
    ...forTypes(INTEGERS, [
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
    ["(br c:i1, l)", "bnez c, l"],
    ["(br l)", "j l"],
    ["(ret (trunc x))", "ret x"],
    ["(ret ^x:i32)", "ret x"],
    ["(ret x)", "ret x"],
    ["(ret)", "ret"],
  ]);

/** A vector is a group of scalars. */
const lanes = (): Instruction[] =>
  forTypes(`${INTEGERS} f32 f64`, [
    ["(extractelement x, C)", ""],
    ["(insertelement x, y, C)", ""],
    ["(shufflevector x, y)", ""],
  ]);

export const baseInstructions = (): Instruction[] => [
  ...roles(),
  ...constants(),
  ...arithmetic(),
  ...casts(),
  ...memory(),
  ...floats(),
  ...control(),
  ...lanes(),
];
