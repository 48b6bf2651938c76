// MVE has no general shuffle. What no instruction does goes word by word, lane by lane or through the stack.
import type { Instruction } from "@dagfold/combine-core";
import { fixedShuffle } from "../masks.ts";
import { about, forTypes } from "../shorthand.ts";

const FULL = "v16i8 v8i16 v4i32 v2i64";

function reversals(bits: number): Instruction[] {
  return [16, 32, 64]
    .filter((group) => group > bits)
    .map((group) =>
      fixedShuffle(
        { lanes: 128 / bits, bits },
        { entry: (lane) => lane ^ (group / bits - 1), emit: `vrev${group}.${bits} $, x` },
      ),
    );
}

function narrowings(bits: number): Instruction[] {
  const lanes = 128 / bits;
  const wide = 2 * bits;
  const store = `vstr${bits === 8 ? "b" : "h"}.${wide}`;
  const throughStack = `${store} x, [sp]; ${store} y, [sp, #8]; vldrw.u32 $, [sp]`;
  const shift = `vshr.u${wide} $, x, #${bits}; vshr.u${wide} $, y, #${bits}`;
  const rows: (Instruction & { entry: (lane: number) => number })[] = [
    { entry: (lane) => (lane % 2 ? lanes + lane - 1 : lane), emit: `vmovnt.i${wide} $, x, y` },
    { entry: (lane) => (lane % 2 ? lane : lanes + lane), emit: `vmovnb.i${wide} $, x, y` },
    // A function sets up its stack once, so that is charged in part.
    { entry: (lane) => 2 * lane, emit: throughStack, ...about(5.5) },
    { entry: (lane) => 2 * lane + 1, emit: `${shift}; ${throughStack}`, ...about(7.5) },
    { entry: (lane) => lanes - 1 - lane, emit: `vrev64.${bits} $, x; vmov.f32 $[0..3], $`, ...about(5) },
  ];
  return rows.map((row) => fixedShuffle({ lanes, bits }, row));
}

export function shuffleInstructions(): Instruction[] {
  return [
    ...[8, 16, 32].flatMap(reversals),
    ...[8, 16].flatMap(narrowings),
    ...[8, 16, 32].flatMap((bits): Instruction[] => {
      const types = `v${128 / bits}i${bits}`;
      const read = `vmov.${bits === 32 ? "" : "u"}${bits} r, x`;
      return [
        { role: "BroadcastFirst", types, emit: `${read}[y]; vdup.${bits} $, r` },
        { role: "BroadcastLane", types, emit: `${read}[y]; vdup.${bits} $, r` },
        { role: "ReplaceLane", types, emit: `${read}[i]; vmov.${bits} $[j], r` },
        { role: "ShiftLanes", types, emit: `vshr.u${bits} $, x, y` },
      ];
    }),
    { role: "ReadLane", types: "v16i8", emit: "vmov.u8 $, x[y]" },
    { role: "WriteLane", types: "v16i8", emit: "vmov.8 $[y], x" },
    { role: "ReadLane", types: "v8i16", emit: "vmovx.f16 $, x[y]" },
    { role: "WriteLane", types: "v8i16", emit: "vins.f16 $[y], x" },
    { role: "MoveWord", types: "v2i64", emit: "vmov.f32 $[y], x; vmov.f32 $[y], x" },
    { role: "MoveWord", types: FULL, emit: "vmov.f32 $[y], x" },
    // The register allocator can often do without it.
    { role: "CopyVector", types: FULL, emit: "vmov $, x", cost: 0.5, estimate: true },
    { role: "SelectLanes", types: FULL, emit: "movw r, z; vmsr p0, r; vpsel $, x, y" },
    ...["v32i8", "v16i16 v16f16", "v8i32 v8f32"].flatMap((types): Instruction[] => [
      { role: "LoadPairs", types, emit: "vld20.{bits} $, x; vld21.{bits} $, x", latency: 3 },
      { role: "StorePairs", types, emit: "vst20.{bits} {x, y}, z; vst21.{bits} {x, y}, z" },
    ]),
    { role: "MoveLane", types: "vi32 vf32", emit: "vmov $, x", cost: 0.75, estimate: true },
    { role: "MoveLane", emit: "vmov $, x", estimate: true },
    ...forTypes("vi8 vi16 vi32 vf16 vf32", [
      ["(splat x)", "vdup.{bits} $, x"],
      ["(splat (extractelement x, C))", "vmov.{bits} r, x[C]; vdup.{bits} $, r"],
      ["(insertelement x, y, C)", "vmov.{bits} $[C], y, x"],
      ["(extractelement x, C)", "vmov.{bits} $, x[C]"],
      ["(insertelement x, y, i)", "vstrw.32 x, [sp]; str y, [sp, i]; vldrw.u32 $, [sp]", about(7)],
      ["(extractelement x, i)", "vstrw.32 x, [sp]; ldr $, [sp, i]", about(6)],
    ]),
    ...forTypes("v2i64 v2f64", [
      ["(splat x)", "vmov $[0], x; vmov $[1], x"],
      ["(insertelement x, y, C)", "vmov $[C], y, x"],
      ["(extractelement x, C)", "vmov $, x[C]"],
    ]),
    // A predicate is shuffled as a vector of integers.
    ...forTypes("vi1", [
      ["(splat x)", "rsbs r, x, #0; vmsr p0, r", about(3)],
      ["(shufflevector x, y)", "vpsel $, x, y", about(16)],
      ["(insertelement x, y, C)", "vmrs r, x; bfi r, y, C; vmsr $, r"],
      ["(extractelement x, C)", "vmrs r, x; ubfx $, r, C"],
    ]),
  ];
}
