// Lane-wise vector instructions. AVX2 and AVX-512 differ in the width of a register, in masks and in 64-bit lanes.
import type { Instruction } from "@dagfold/combine-core";
import { about, binary, forTypes, type Row, unary } from "../shorthand.ts";

type Details = Row[2];

export const LOAD = { latency: 7 };
const ALL = "vi8 vi16 vi32 vi64 vf32 vf64";
const SIZES: Record<number, string> = { 8: "b", 16: "w", 32: "d", 64: "q" };
const WIDTHS = [8, 16, 32, 64];
const TERNARY_LOGIC: Row[] = [
  ["(and|or|xor (and|or|xor x, y), z)", "vpternlog $, x, y, z", { oneUse: true }],
  ["(and|or|xor (and|or|xor x, C), z)", "vpternlog $, x, z, C", { oneUse: true }],
  ["(and|or|xor (and|or|xor x, y), C)", "vpternlog $, x, y, C", { oneUse: true }],
];

/** Operations whose second operand can be in memory. */
function withLoads(mnemonics: Record<string, string>, details: Details = {}): Row[] {
  const latency = LOAD.latency + (details.latency ?? 1);
  const loading = Object.entries(mnemonics).map(
    ([op, mnemonic]): Row => [`(${op} x, (load @a))`, `${mnemonic} $, x, a`, { ...details, latency }],
  );
  return [...binary(mnemonics, details), ...loading];
}

/** A constant is in memory too. Without AVX-512, a splat of 32 or 64 bits is broadcast to a register first. */
function withConstants(mnemonics: Record<string, string>, holdsConstants: boolean, details?: Details): Row[] {
  const holding = Object.entries(holdsConstants ? mnemonics : {}).map(
    ([op, mnemonic]): Row => [`(${op} x, C)`, `${mnemonic} $, x, C`, details],
  );
  return [...withLoads(mnemonics, details), ...holding];
}

function estimated(match: string, mnemonic: string, cost: number): Row {
  return [match, `${mnemonic} $, x`, about(cost)];
}

function multiplyRows(bits: number, hasMasks: boolean): Row[] {
  const size = SIZES[bits];
  const nextToPowers = [1, 2, 3, 4, 5].flatMap((amount): Row[] => [
    [`(mul x, ${2 ** amount + 1})`, `vpsll${size} $, x, ${amount}; vpadd${size} $, $, x`],
    [`(mul x, ${2 ** (amount + 1) - 1})`, `vpsll${size} $, x, ${amount + 1}; vpsub${size} $, $, x`],
  ]);
  if (bits === 8)
    return [...nextToPowers, estimated("(mul x, C)", "vpmaddubsw", 5), estimated("(mul x, y)", "vpmaddubsw", 7)];
  if (bits === 64 && !hasMasks) {
    return [...nextToPowers, estimated("(mul x, C:u32)", "vpmuludq", 6), estimated("(mul x, y)", "vpmuludq", 8)];
  }
  const latency = { 16: 5, 32: 10, 64: 15 }[bits];
  return [
    ...nextToPowers,
    ...withConstants({ mul: `vpmull${size}` }, bits === 16 || (hasMasks && bits === 32), { latency }),
  ];
}

function divisionRows(bits: number): Row[] {
  const quotient = { 8: 15, 16: 5, 32: 10, 64: 32 }[bits] ?? 0;
  return [
    estimated("(udiv|sdiv x, C)", "vpmulh", quotient),
    estimated("(urem|srem x, C)", "vpmulh", quotient + (bits === 64 ? 17 : 3)),
  ];
}

function shiftRows(bits: number, hasMasks: boolean): Row[] {
  return Object.entries({ shl: "vpsll", lshr: "vpsrl", ashr: "vpsra" }).flatMap(([op, stem]): Row[] => {
    const lacksSigns = op === "ashr" && (bits === 8 || (bits === 64 && !hasMasks));
    const [byConstant, byLanes] = [`(${op} x, C:u6)`, `(${op} x, y)`];
    if (bits === 8) {
      return [
        estimated(byConstant, `${stem}w`, lacksSigns ? 4 : 2),
        estimated(byLanes, `${stem}w`, lacksSigns ? 24 : 11),
      ];
    }
    if (lacksSigns) return [estimated(byConstant, "vpsrad", 3), estimated(byLanes, "vpsrlvq", 5)];
    const varying: Row[] =
      bits === 16 && !hasMasks
        ? [estimated(`(${op} x, C)`, "vpmullw", op === "shl" ? 1 : 3), estimated(byLanes, `${stem}vd`, 10)]
        : withConstants({ [op]: `${stem}v${SIZES[bits]}` }, true);
    const bySplat: Row = [`(${op} x, (splat %y))`, `vmovd $, y; ${stem}${SIZES[bits]} $, x, $`];
    return [[byConstant, `${stem}${SIZES[bits]} $, x, C`], bySplat, ...varying];
  });
}

function compareRows(bits: number, hasMasks: boolean): Row[] {
  const size = SIZES[bits];
  if (hasMasks) {
    return [
      ["(icmp slt x, 0)", `vpmov${size}2m $, x`],
      ...withConstants({ icmp: `vpcmp${size}` }, true, { latency: 3 }),
    ];
  }
  return [
    // Blends and masked accesses read only the sign, and an inverted compare swaps the arms.
    ["(icmp slt x, 0)", `vpcmpgt${size} $, 0, x`],
    ...withConstants({ "icmp eq|ne": `vpcmpeq${size}`, "icmp sgt|slt|sge|sle": `vpcmpgt${size}` }, bits < 32),
    ["(icmp x, y)", `vpminu${size} $, x, y; vpcmpeq${size} $, $, x`, bits === 64 ? about(4) : {}],
  ];
}

function integerRows(bits: number, hasMasks: boolean): Row[] {
  const size = SIZES[bits];
  const holdsConstants = hasMasks || bits < 32;
  const extremes = { smin: `vpmins${size}`, smax: `vpmaxs${size}`, umin: `vpminu${size}`, umax: `vpmaxu${size}` };
  const saturating = { "uadd.sat": "vpaddus", "usub.sat": "vpsubus", "sadd.sat": "vpadds", "ssub.sat": "vpsubs" };
  const wide: Row[] = [
    ["(smin|smax x, y)", "vpcmpgtq $, x, y; vblendvpd $, x, y, $"],
    ["(umin|umax x, y)", "vpcmpgtq $, x, y; vblendvpd $, x, y, $", about(5)],
    estimated("(abs x)", "vblendvpd", 3),
  ];
  return [
    ["(add x, 1)", `vpcmpeqd $, $, $; vpsub${size} $, x, $`, { latency: 1 }],
    ...withConstants(
      { add: `vpadd${size}`, sub: `vpsub${size}`, and: "vpand", or: "vpor", xor: "vpxor" },
      holdsConstants,
    ),
    ...(bits === 64 && !hasMasks
      ? wide
      : [...withConstants(extremes, holdsConstants), ...unary({ abs: `vpabs${size}` })]),
    ...Object.entries(saturating).flatMap(([op, stem]) =>
      withConstants({ [op]: stem + size }, holdsConstants, bits < 32 ? {} : about(op[0] === "u" ? 3 : 6)),
    ),
    ["(fshl|fshr x, x, C:u6)", `vprol${size} $, x, C`, hasMasks && bits >= 32 ? {} : about(3)],
    ["(fshl|fshr x, y, z)", `vpsllv${size} $, x, z`, about(4)],
    ["(bswap x)", "vpshufb $, x"],
    estimated("(ctpop|ctlz|cttz|bitreverse x)", "vpshufb", 9),
    ...multiplyRows(bits, hasMasks),
    ...divisionRows(bits),
    ...shiftRows(bits, hasMasks),
    ...compareRows(bits, hasMasks),
  ];
}

function floatRows(size: string, hasMasks: boolean): Row[] {
  const arithmetic = { fadd: `vadd${size}`, fsub: `vsub${size}`, fmul: `vmul${size}`, fcmp: `vcmp${size}` };
  return [
    ...withConstants(arithmetic, hasMasks, { latency: 4 }),
    ...withConstants({ fdiv: `vdiv${size}` }, hasMasks, { latency: 12 }),
    ["(fma|fmuladd x, y, z)", `vfmadd${size} $, x, y, z`, { latency: 4 }],
    ["(fneg x)", `vxor${size} $, x, sign`],
    ["(fabs x)", `vand${size} $, x, magnitude`],
    ...unary({ sqrt: `vsqrt${size}` }, { latency: 12 }),
    ...unary({ "floor|ceil|rint|nearbyint": `vround${size}` }, { latency: 8 }),
    ...unary({ "sitofp|uitofp|fpext|fptrunc": `vcvt2${size}` }, { latency: 4 }),
  ];
}

/** Between lane widths. What is wider than a register is first split, or joined afterwards. */
function conversions(vectorBits: number): Instruction[] {
  const hasMasks = vectorBits === 512;
  return WIDTHS.flatMap((wide) => {
    const lanes = (2 * vectorBits) / wide;
    const [double, size] = [`v${lanes}i${wide}`, SIZES[wide]];
    const narrower = WIDTHS.filter((narrow) => narrow < wide);
    const extensions = Object.entries({ zext: "vpmovzx", sext: "vpmovsx" }).flatMap(([op, stem]) =>
      narrower.flatMap((narrow) => {
        const mnemonic = stem + SIZES[narrow] + size;
        return [
          ...forTypes(`vi${wide}`, [
            [`(${op} x:vi${narrow})`, `${mnemonic} $, x`, { latency: 3 }],
            [`(${op} (load:vi${narrow} @a))`, `${mnemonic} $, a`, LOAD],
          ]),
          ...forTypes(double, [
            [`(${op} x:vi${narrow})`, `${mnemonic} $, x; vextracti $, x, 1; ${mnemonic} $, $`, { latency: 6 }],
            [`(${op} (load:vi${narrow} @a))`, `${mnemonic} $, a; ${mnemonic} $, a`, LOAD],
          ]),
        ];
      }),
    );
    const truncations = narrower.flatMap((narrow) => {
      const [one, two] = hasMasks
        ? [
            `vpmov${size}${SIZES[narrow]} $, x`,
            `vpmov${size}${SIZES[narrow]} $, x; vpmov${size}${SIZES[narrow]} $, x; vinserti $, $, $, 1`,
          ]
        : ["vpshufb $, x; vpermq $, $", "vpshufb $, x; vpack $, $, x; vpermq $, $"];
      return forTypes(`vi${narrow}`, [
        [`(trunc x:vi${wide})`, one, { latency: 4 }],
        [`(trunc x:${double})`, two, { latency: 7 }],
      ]);
    });
    return [...extensions, ...truncations];
  });
}

/** AVX-512 has registers for masks. With AVX2 a mask is a vector, as wide as what was compared. */
function maskInstructions(hasMasks: boolean): Instruction[] {
  const logic = hasMasks ? { and: "kand", or: "kor", xor: "kxor" } : { and: "vpand", or: "vpor", xor: "vpxor" };
  return [
    ...forTypes("vi1", [
      ...binary(logic),
      ["(xor x, -1)", hasMasks ? "knot $, x" : "vpxor $, x, -1"],
      ["(select c, x, 0)", `${logic.and} $, c, x`],
      ["(select c, -1, x)", `${logic.or} $, c, x`],
      ["(trunc x)", hasMasks ? "vpsll $, x; vpmov2m $, $" : "vpsll $, x"],
      ["C", hasMasks ? "mov $, C; kmov $, $" : "vmovdqa $, C"],
    ]),
    ...forTypes("vi8 vi16 vi32 vi64", [
      ["(sext x:vi1)", hasMasks ? "vpmovm2 $, x" : ""],
      ["(zext x:vi1)", hasMasks ? "vpbroadcast $ {x} {z}, 1" : "vpsrl $, x"],
    ]),
    ...forTypes(ALL, [
      ["(select c:vi1, x, 0)", hasMasks ? "vmovdqa{bits} $ {c} {z}, x" : "vpand $, x, c"],
      ["(select c:vi1, x, y)", hasMasks ? "vpblendm $ {c}, y, x" : "vblendv $, y, x, c"],
      ["(select c, x, y)", "test c, 1; jne; vmovaps $, x, y", about(3)],
    ]),
  ];
}

export function vectorInstructions(vectorBits: number): Instruction[] {
  const hasMasks = vectorBits === 512;
  return [
    ...WIDTHS.flatMap((bits) => forTypes(`vi${bits}`, integerRows(bits, hasMasks))),
    ...forTypes("vf32", floatRows("ps", hasMasks)),
    ...forTypes("vf64", floatRows("pd", hasMasks)),
    ...forTypes("vi8 vi16 vi32 vi64", [
      ...unary({ "fptosi|fptoui": "vcvtt" }, { latency: 4 }),
      ["(ptrtoint|inttoptr x)", ""],
      ["(and (xor x, -1), y)", "vpandn $, x, y"],
      ...(hasMasks ? TERNARY_LOGIC : []),
    ]),
    ...conversions(vectorBits),
    ...maskInstructions(hasMasks),
    // The pieces of a splat are one register.
    ...WIDTHS.flatMap((bits) => forTypes(`v${(2 * vectorBits) / bits}i${bits}`, [["C:s64", "vpbroadcast $, C"]])),
    ...forTypes(ALL, [
      ["0", "vpxor $, $, $"],
      ["C", "vmovaps $, C"],
      ["(bitcast x)", ""],
      ["(load @a)", "vmovups $, a", LOAD],
      ["(store x, @a)", "vmovups a, x"],
    ]),
  ];
}
