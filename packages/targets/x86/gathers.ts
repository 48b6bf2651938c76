// Gathers, scatters and masked accesses.
import type { Instruction } from "@dagfold/combine-core";
import { about, forTypes } from "../shorthand.ts";
import { LOAD } from "./vector.ts";

/** For each element, the infix and the suffix of its mnemonics. */
const ELEMENTS = { i32: ["p", "d"], i64: ["p", "q"], f32: ["", "ps"], f64: ["", "pd"] };
const INDICES = [
  { name: "Words", letter: "d", bits: 32 },
  { name: "Longs", letter: "q", bits: 64 },
] as const;

/** With AVX-512, the code generator takes accesses of two lanes apart. */
function typesFor(element: string, { indexBits, vectorBits }: { indexBits: number; vectorBits: number }): string {
  const most = vectorBits / Math.max(indexBits, Number(element.slice(1)));
  const counts = [2, 4, 8, 16].filter((lanes) => lanes <= most && (lanes > 2 || vectorBits < 512));
  return counts.map((lanes) => `v${lanes}${element}`).join(" ");
}

function eachAccess(vectorBits: number, verb: "Gather" | "Scatter"): Instruction[] {
  const operands = verb === "Scatter" ? "x {y}, z" : vectorBits === 512 ? "$ {y}, x" : "$, x, y";
  return Object.entries(ELEMENTS).flatMap(([element, [infix, suffix]]) =>
    INDICES.map(({ name, letter, bits }) => ({
      role: `${verb}By${name}`,
      types: typesFor(element, { indexBits: bits, vectorBits }),
      emit: `v${infix}${verb.toLowerCase()}${letter}${suffix} ${operands}`,
      latency: 20,
    })),
  );
}

export const avx512Gathers = (): Instruction[] => eachAccess(512, "Gather");
export const avx512Scatters = (): Instruction[] => eachAccess(512, "Scatter");
export const avx2Gathers = (): Instruction[] => eachAccess(256, "Gather");

const common: Instruction[] = [
  // The fractions stand for moving between the halves of registers.
  { role: "GatherLane", emit: "vpextrq $, x; vpinsr $, [$]", cost: 2.4, latency: 20, estimate: true },
  { role: "ScatterLane", emit: "vpextrq $, x; vpextr [$], y", cost: 2.3, estimate: true },
  { role: "TestLane", emit: "test x; je; vpblend", ...about(4) },
  { role: "UpperData", emit: "vextracti $, x, 1", latency: 3 },
  { role: "JoinData", emit: "vinserti $, x, x, 1", latency: 3 },
  { role: "ClearData", emit: "vpxor $, $, $", latency: 0 },
  // It breaks a tie in favour of the index that is narrow already, which does not depend on the release of LLVM.
  { role: "NarrowIndex", emit: "", cost: 0.1 },
  { role: "MultiplyHalves", types: "vi64", emit: "vpmuldq $, x, y", latency: 5 },
];

export const avx512Support: Instruction[] = [
  ...common,
  { role: "FullMask", emit: "kxnor $, k0, k0", latency: 0 },
  { role: "CopyMask", emit: "kmov $, x" },
  { role: "UpperMask", emit: "kshiftr $, x" },
  { role: "ReceiveMask", emit: "vpsll $, x; vpmov2m $, $" },
  { role: "SplatAddress", emit: "vpbroadcastq $, x", latency: 3 },
  ...forTypes("vi8 vi16 vi32 vi64 vf32 vf64", [
    ["(masked.load @a, m, C)", "vmovdqu{bits} $ {m} {z}, a", LOAD],
    ["(masked.load @a, m, x)", "vmovdqu{bits} $ {m}, a", LOAD],
    ["(masked.store x, @a, m)", "vmovdqu{bits} a {m}, x"],
  ]),
];

export const avx2Support: Instruction[] = [
  ...common,
  { role: "FullMask", emit: "vpcmpeqd $, $, $", latency: 0 },
  { role: "CopyMask", emit: "vmovdqa $, x" },
  { role: "UpperMask", emit: "vextracti128 $, x, 1" },
  { role: "ReceiveMask", emit: "vpmovzx $, x; vpsll $, $" },
  { role: "SplatAddress", emit: "vmovq $, x; vpbroadcastq $, $", latency: 5 },
  ...forTypes("vi32 vi64 vf32 vf64", [
    ["(masked.load @a, m, C)", "vmaskmov $, m, a", LOAD],
    ["(masked.load @a, m, x)", "vmaskmov $, m, a; vblendv $, x, $, m", LOAD],
    ["(masked.store x, @a, m)", "vmaskmov a, m, x"],
  ]),
  ...forTypes("v2i8 v2i16 v2f16", [
    ["(masked.load @a, m, x)", "test m; je; vpinsr $, x, a", about(7)],
    ["(masked.store x, @a, m)", "test m; je; vpextr a, x", about(7)],
  ]),
];
