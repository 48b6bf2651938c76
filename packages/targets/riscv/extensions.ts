// The extensions that change what is cheap: Zbb, Zbs and Zicond.
import type { Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary } from "../shorthand.ts";
import { integersOf, type Xlen } from "./base.ts";

/** The base description has larger patterns for the sequences that these replace. */
const OVERRIDES = { overrides: true };

function atWidth(bits: number, suffix: string): Instruction[] {
  return forTypes(`i${bits}`, [
    ["(fshl|fshr x, x, C)", `rori${suffix} $, x, C`, OVERRIDES],
    ["(fshl x, x, y)", `rol${suffix} $, x, y`],
    ["(fshr x, x, y)", `ror${suffix} $, x, y`],
    ...unary({ ctlz: `clz${suffix}`, cttz: `ctz${suffix}`, ctpop: `cpop${suffix}` }),
  ]);
}

export function zbbInstructions(xlen: Xlen): Instruction[] {
  const extremes = Object.entries({ smin: "min", smax: "max", umin: "minu", umax: "maxu" });
  return [
    { role: "Extend", types: "i16", emit: "zext.h $, x" },
    { role: "SignExtend", types: "i16", emit: "sext.h $, x" },
    { role: "SignExtend", types: "i8", emit: "sext.b $, x" },
    { role: "Minimum", emit: "min $, x, y" },
    ...atWidth(xlen, ""),
    ...(xlen === 64 ? atWidth(32, "w") : []),
    ...forTypes(`i${xlen}`, unary({ bswap: "rev8" })),
    ...forTypes("i8 i16", [["(sadd.sat|ssub.sat ^x, ^y)", "add $, x, y; min $, $, most; max $, $, least"]]),
    ...forTypes(integersOf(xlen), [
      ...extremes.map(([op, mnemonic]): Row => [`(${op} ^x, ^y)`, `${mnemonic} $, x, y`, OVERRIDES]),
      ["(and x, (xor y, -1))", "andn $, x, y"],
      ["(or x, (xor y, -1))", "orn $, x, y"],
      ["(xor (xor x, y), -1)", "xnor $, x, y", { oneUse: true }],
      ["(and x, 0xffff)", "zext.h $, x"],
      ["(abs ^x)", "neg $, x; max $, x, $"],
      ["(usub.sat ^x, ^y)", "maxu $, x, y; sub $, $, y"],
      ["(uadd.sat ^x, y)", "not $, y; minu $, x, $; add $, $, y"],
      ["(bswap x)", "rev8 $, x; srli $, $, rest"],
      ...unary({ ctlz: "clz", cttz: "ctz", ctpop: "cpop" }, about(3)),
    ]),
  ];
}

export function zbsInstructions(xlen: Xlen): Instruction[] {
  return forTypes(integersOf(xlen), [
    ["C:1<<*", "bseti $, zero, C"],
    ["(or x, (shl 1, y))", "bset $, x, y"],
    ["(xor x, (shl 1, y))", "binv $, x, y"],
    ["(and x, (xor (shl 1, y), -1))", "bclr $, x, y"],
    ["(shl 1, y)", "bset $, zero, y"],
    ["(and (lshr x, y), 1)", "bext $, x, y"],
    ["(and (lshr x, C:u6), 1)", "bexti $, x, C"],
    ["(or x, C:1<<*)", "bseti $, x, C"],
    ["(xor x, C:1<<*)", "binvi $, x, C"],
    ["(and x, C:~1<<*)", "bclri $, x, C"],
  ]);
}

/** A minimum or maximum without Zbb is a compare and such a select. */
export function zicondInstructions(xlen: Xlen): Instruction[] {
  return forTypes(integersOf(xlen).replace("i1 ", ""), [
    ["(select c, x, 0)", "czero.eqz $, x, c", OVERRIDES],
    ["(select c, 0, x)", "czero.nez $, x, c", OVERRIDES],
    ["(select c, C, D)", "li $, C; czero.nez $, $, c; addi $, $, D", { ...OVERRIDES, estimate: true }],
    ["(select c, x, y)", "czero.eqz t, x, c; czero.nez $, y, c; or $, $, t", { ...OVERRIDES, latency: 2 }],
    ["(smin|smax ^x, 0)", "sgtz $, x; czero.eqz $, x, $", { ...OVERRIDES, estimate: true }],
    ...binary({ "smin|smax|umin|umax": "slt" }, { ...OVERRIDES, ...about(4) }),
  ]);
}
