// A short vector is spread over its register, so its lanes are the bottom halves of wider ones. Extending into several
// registers, or truncating from them, goes through the stack unless one instruction hides the wide type.
import type { Instruction } from "@dagfold/combine-core";
import { maskOf } from "../masks.ts";
import { about, forTypes, type Row } from "../shorthand.ts";

const SIGNS = [
  { extend: "sext", sign: "s" },
  { extend: "zext", sign: "u" },
];
const LETTERS: Record<number, string> = { 8: "b", 16: "h", 32: "w" };

/** The instructions that extend lanes of `bits` to twice that. */
function widenings(bits: number, { extend, sign }: (typeof SIGNS)[number]): Instruction[] {
  const lanes = 128 / bits;
  const [full, half] = [`v${lanes}i${bits}`, `v${lanes / 2}i${bits}`];
  const suffix = `${sign}${bits}`;
  const bottom = (name: string): string => `(${extend} ${name}:${half})`;
  const top = (name: string): string =>
    `(${extend} (shufflevector ${name}:${full}, ${name}2, ${maskOf(lanes / 2, (lane) => 2 * lane + 1)}))`;
  const whole = (name: string): string => `(${extend}:v${lanes}i${2 * bits} ${name}:${full})`;
  const extended = (name: string): string => `(${extend} ${name}:${full})`;
  const inLanes: Row[] = [
    [bottom("x"), `vmovlb.${suffix} $, x`],
    [top("x"), `vmovlt.${suffix} $, x`],
  ];
  const [x, y] = [extended("x"), extended("y")];
  // Wide results that one instruction computes in narrow lanes.
  const idioms: Row[] = [
    [`(lshr|ashr (mul ${x}, ${y}), ${bits})`, `vmulh.${suffix} $, x, y`],
    [`(lshr|ashr (add ${x}, ${y}), 1)`, `vhadd.${suffix} $, x, y`],
    [`(lshr|ashr (add (add ${x}, ${y}), 1), 1)`, `vrhadd.${suffix} $, x, y`],
    [`(lshr|ashr (add (add ${x}, 1), ${y}), 1)`, `vrhadd.${suffix} $, x, y`],
    [`(abs (sub ${x}, ${y}))`, `vabd.${suffix} $, x, y`],
  ];
  if (sign === "s") {
    idioms.push([`(smin (ashr (mul ${x}, ${y}), ${bits - 1}), ${2 ** (bits - 1) - 1})`, `vqdmulh.${suffix} $, x, y`]);
  }
  return [
    ...forTypes(`v${lanes / 2}i${2 * bits}`, [
      ...(bits < 32 ? inLanes : []),
      [`(mul ${bottom("x")}, ${bottom("y")})`, `vmullb.${suffix} $, x, y`],
      [`(mul ${top("x")}, ${top("y")})`, `vmullt.${suffix} $, x, y`],
    ]),
    ...forTypes(
      full,
      idioms.map(([match, emit]): Row => [`(trunc ${match})`, emit]),
    ),
    ...forTypes([16, 32, 64].map((wide) => `v${lanes}i${wide}`).join(" "), [
      ...idioms.map(([match, emit]): Row => [`(vector.reduce.add ${match})`, `${emit}; vaddv.${suffix} $, $`]),
      [`(vector.reduce.add ${extended("x")})`, `vaddv.${suffix} $, x`],
      [`(vector.reduce.add (mul ${extended("x")}, ${extended("y")}))`, `vmlav.${suffix} $, x, y`],
      [`(vector.reduce.add (sext|zext (mul ${whole("x")}, ${whole("y")})))`, `vmlav.${suffix} $, x, y`],
    ]),
  ];
}

/** Extensions and truncations between `bits` and `wide`, in `registers` registers of wide lanes. */
function throughMemory(bits: number, wide: number, registers: number): Instruction[] {
  const lanes = (128 / wide) * registers;
  const [narrow, result] = [`v${lanes}i${bits}`, `v${lanes}i${wide}`];
  const each = (line: string): string => new Array(registers).fill(line).join("; ");
  const store = `vstr${LETTERS[bits]}.${wide}`;
  const stackCost = about(registers === 2 ? 5 : 11);
  const loads = SIGNS.flatMap(({ extend, sign }): Row[] => {
    const load = each(`vldr${LETTERS[bits]}.${sign}${wide} $, a`);
    const rows: Row[] = [[`(${extend} (load:${narrow} @a))`, load, { latency: 2 }]];
    if (registers > 1)
      rows.push([`(${extend} x:${narrow})`, `vstrw.32 x, a; ${load}`.replaceAll(/\ba\b/g, "[sp]"), stackCost]);
    else rows.push([`(${extend} (masked.load:${narrow} @a, m))`, `vpst m; ${load}`, { latency: 2 }]);
    return rows;
  });
  const reload = `${each(`${store} x, [sp]`)}; vldrw.u32 $, [sp]`;
  return [
    ...forTypes(result, loads),
    ...forTypes(narrow, [
      [`(store (trunc x:${result}), @a)`, each(`${store} x, a`)],
      registers === 1 ? [`(trunc x:${result})`, ""] : [`(trunc x:${result})`, reload, about(3 + registers)],
    ]),
  ];
}

function interleavedTruncation(bits: number): Instruction[] {
  const lanes = 128 / bits;
  const mask = maskOf(lanes, (lane) => (lane >> 1) + (lane % 2) * (lanes / 2));
  const pattern = `(trunc (shufflevector x:v${lanes / 2}i${2 * bits}, y, ${mask}))`;
  return forTypes(`v${lanes}i${bits}`, [[pattern, `vmovnt.i${2 * bits} $, x, y`]]);
}

/** A predicate changes its lane width as a vector of integers does. */
function narrowedCompare(narrow: string, wide: string): Instruction[] {
  const emit = "vcmp.i32 $, a, b; vpsel $, $; vstrh.32 $, [sp]; vldrw.u32 $, [sp]; vcmp.i{bits} $, $, zr; vpsel $, $";
  return forTypes(narrow, [
    [`(select (icmp a:${wide}, b), x, y)`, emit, about(13)],
    [`(sext|zext (icmp a:${wide}, b))`, emit, about(11)],
  ]);
}

export function widthInstructions(): Instruction[] {
  return [
    ...narrowedCompare("v8i16", "v8i32"),
    ...narrowedCompare("v16i8", "v16i16|v16i32"),
    ...forTypes("v8i32", [
      ["(sext|zext (shufflevector x:v16i8, y))", "vmov.u8 r, x; vmov $, r; vmovlb.s8 $, $", about(16)],
    ]),
    // The halves of an extension are not the bottom lanes that `vmullb` reads.
    ...forTypes("v16i16 v8i32", [
      ["(mul x, y)", "vmul.i{bits} $, x, y; vmul.i{bits} $, x, y"],
      ["(mul x, (splat y))", "vmul.i{bits} $, x, y; vmul.i{bits} $, x, y"],
    ]),
    ...[8, 16, 32].flatMap((bits) => SIGNS.flatMap((sign) => widenings(bits, sign))),
    ...[8, 16].flatMap(interleavedTruncation),
    ...[1, 2].flatMap((registers) => [...throughMemory(8, 16, registers), ...throughMemory(16, 32, registers)]),
    ...[1, 2, 4].flatMap((registers) => throughMemory(8, 32, registers)),
    ...forTypes("vi8 vi16 vi32", [
      ["(sext|zext x:vi1)", "vmov.i32 $, #0; vmov.i32 $, #1; vpsel $, x", { cost: 2.5, estimate: true }],
      ["(sext x:v2i8|v4i8)", "vmovlb.s8 $, x; vmovlb.s16 $, $"],
      ["(zext x:v2i8|v4i8|v2i16)", "vmov.i32 $, #mask; vand $, $, x"],
      ["(trunc x:v2i16|v4i16|v2i32|v2i64)", ""],
    ]),
    ...forTypes("v2i64", [
      ["(zext x)", "vmov.i64 $, #mask; vand $, $, x"],
      ["(sext x)", "vmov r, x; asrs r, #31; vmov $, r", about(6)],
    ]),
    ...forTypes("v4i64", [
      ["(zext x)", "vmov.f32 $, x; vand $, $", about(8)],
      ["(sext x)", "vmov r, x; asrs r, #31; vmov $, r", about(12)],
      ["(mul (sext x:v4i32), (sext y:v4i32))", "vmov.f32 $, x; vmullb.s32 $, x, y", about(8)],
      ["(mul (zext x:v4i32), (zext y:v4i32))", "vmov.f32 $, x; vmullb.u32 $, x, y", about(8)],
    ]),
    ...forTypes("v4i32", [["(trunc x:v4i64)", "vmov.f32 $, x", about(3)]]),
    ...forTypes("vi1", [["(trunc x)", "vand $, x, #1; vcmp.i32 ne, $, zr", about(3)]]),
  ];
}
