// What moves lanes on x86. Most shuffles stay within blocks of 128 bits; crossing them with narrow lanes is dear.
import type { Instruction } from "@dagfold/combine-core";
import { fixedShuffle } from "../masks.ts";
import { about, forTypes } from "../shorthand.ts";

type Family = [role: Instruction["role"], types: string, emit: string, cost?: number];

const LETTERS: Record<number, string> = { 8: "b", 16: "w", 32: "d", 64: "q" };
const UNPACKED: Record<number, string> = { 8: "bw", 16: "wd", 32: "dq", 64: "qdq" };
const WIDTHS = [8, 16, 32, 64];
const TWO_TABLES = "vpshufb $, x, mask; vpshufb $, y, mask; vpor $, $, $";

function fixedShuffles(size: number, bits: number): Instruction[] {
  const lanes = size / bits;
  const perBlock = 128 / bits;
  const unpack = (half: number) => (lane: number) =>
    lane - (lane % perBlock) + (half * perBlock) / 2 + ((lane % perBlock) >> 1) + (lane % 2) * lanes;
  const rows = [
    { entry: unpack(0), emit: `vpunpckl${UNPACKED[bits]} $, x, y` },
    { entry: unpack(1), emit: `vpunpckh${UNPACKED[bits]} $, x, y` },
  ];
  // Even amounts are found in wider lanes.
  for (let amount = 1; size === 128 && amount < lanes; amount += 2) {
    rows.push({ entry: (lane) => lane + amount, emit: `vpalignr $, y, x, ${(amount * bits) / 8}` });
  }
  for (let halves = 0; size > 128 && bits === 64 && halves < 4; halves++) {
    const entry = (lane: number): number =>
      lane < lanes / 2 ? lane + ((halves & 1) * lanes) / 2 : lane + ((1 + (halves >> 1)) * lanes) / 2;
    rows.push({ entry, emit: `${size === 256 ? "vperm2i128" : "vshufi64x2"} $, x, y, mask` });
  }
  return rows.map((row) => fixedShuffle({ lanes, bits }, row));
}

/** A fraction stands for a mask in memory, or for how often a second instruction is needed. */
const AVX2: Family[] = [
  ...WIDTHS.map((bits): Family => ["BroadcastFirst", `vi${bits}`, `vpbroadcast${LETTERS[bits]} $, x`]),
  ["TakeFromBlock", "vi8 vi16", "vpermq $, x, mask; vpshufb $, $, mask", 1.875],
  ["Blend", "vi32 vi64", "vpblendd $, x, y, mask"],
  ["Blend", "v8i16", "vpblendw $, x, y, mask"],
  ["Blend", "v16i16", "vpblendw $, x, y, mask", 1.5],
  ["Blend", "vi8", "vmovdqa $, mask; vpblendvb $, x, y, $"],
  ["PermuteInBlocks", "vi32 vi64", "vpshufd $, x, mask"],
  ["PermuteInBlocks", "vi8 vi16", "vpshufb $, x, mask"],
  ["Permute", "v4i64", "vpermq $, x, mask"],
  ["Permute", "vi32", "vmovdqa $, mask; vpermd $, $, x"],
  ["ShuffleInBlocks", "vi64", "vshufpd $, x, y, mask"],
  ["ShuffleInBlocks", "vi32", "vshufps $, x, y, mask", 1.75],
  ["ShuffleInBlocks", "vi8 vi16", TWO_TABLES],
  ["Shuffle", "vi64", "vpermq $, x, mask; vpblendd $, $, y, mask", 2.5],
  ["Shuffle", "vi32", "vpermd $, mask, x; vpblendd $, $, y, mask", 3.5],
];

const AVX512: Family[] = [
  ["TakeFromBlock", "v64i8", "vextracti64x4 $, x, 1; vpermq $, $, mask; vpshufb $, $, mask", 4],
  ["Blend", "v64i8 v32i16 v16i32 v8i64 v32i8 v16i8", "mov r, mask; kmov k, r; vpblendm $ {k}, x, y"],
  ["Permute", "v8i64", "vmovdqa64 $, mask; vpermq $, $, x"],
  ["Permute", "vi16", "vmovdqa64 $, mask; vpermw $, $, x"],
  ["ShuffleInBlocks", "vi16", "vmovdqa64 $, mask; vpermi2w $, x, y"],
  ...[16, 32, 64].map((bits): Family => ["Shuffle", `vi${bits}`, `vmovdqa64 $, mask; vpermi2${LETTERS[bits]} $, x, y`]),
];

function scalarMoves(bits: number, hasMasks: boolean): Instruction[] {
  const letter = LETTERS[bits];
  const broadcast = `vpbroadcast${letter} $`;
  const floats = bits < 32 ? [] : [bits === 32 ? "s" : "d"];
  return [
    ...forTypes(`vi${bits}`, [
      ["(splat x)", hasMasks ? `${broadcast}, x` : `vmovd $, x; ${broadcast}, $`],
      ["(splat (load @a))", `${broadcast}, a`, { latency: 7 }],
      ["(splat (extractelement x, 0))", `${broadcast}, x`],
      ["(insertelement x, y, C)", `vpinsr${letter} $, x, y, C`],
      ["(insertelement x, (load @a), C)", `vpinsr${letter} $, x, a, C`, { latency: 6 }],
      [`(insertelement x, y, C:${128 / bits}..63)`, `vpinsr${letter} $, x, y, C`, { cost: 1.5, estimate: true }],
      ["(extractelement x, C)", `vpextr${letter} $, x, C`],
      [`(extractelement x, C:${128 / bits}..63)`, `vextracti128 $, x, 1; vpextr${letter} $, $, C`, { cost: 1.5 }],
    ]).reverse(),
    ...floats.flatMap((kind) =>
      forTypes(`vf${bits}`, [
        ["(splat x)", `vbroadcasts${kind} $, x`],
        ["(splat (load @a))", `vbroadcasts${kind} $, a`, { latency: 7 }],
        ["(insertelement x, y, 0)", `vmovs${kind} $, x, y`, { cost: 0.25, estimate: true }],
        ["(insertelement x, y, C:u6)", `${kind === "s" ? "vinsertps" : "vunpcklpd"} $, x, y, C`],
        ["(extractelement x, 0)", ""],
        ["(extractelement x, C:u6)", `vshufp${kind} $, x, x, C`],
      ]),
    ),
  ];
}

export function shuffleInstructions(hasMasks: boolean): Instruction[] {
  const sizes = hasMasks ? [128, 256, 512] : [128, 256];
  return [
    ...sizes.flatMap((size) => WIDTHS.flatMap((bits) => fixedShuffles(size, bits))),
    ...[...(hasMasks ? AVX512 : []), ...AVX2].map(([role, types, emit, cost]) => ({
      role,
      types,
      emit,
      cost: cost ?? emit.split(";").length,
      estimate: true,
    })),
    ...WIDTHS.flatMap((bits) => scalarMoves(bits, hasMasks)),
    ...forTypes("vi8 vi16 vi32 vi64 vf32 vf64", [
      ["(insertelement x, y, i)", "vmovups [rsp], x; mov [rsp + i], y; vmovups $, [rsp]", about(5)],
      ["(extractelement x, i)", "vmovups [rsp], x; mov $, [rsp + i]", about(4)],
    ]),
    ...forTypes("vi1", [["(shufflevector x, y)", "vpshufb $, x, y", about(hasMasks ? 4 : 3)]]),
  ];
}
