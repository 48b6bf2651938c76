import type { Instruction } from "@dagfold/combine-core";
import { binary, forTypes } from "../shorthand.ts";

export const vectorInstructions: Instruction[] = [
  ...forTypes("vi8 vi16 vi32", [
    ...binary({ add: "vadd.i{bits}", sub: "vsub.i{bits}", mul: "vmul.i{bits}" }),
    ["(splat x)", "vdup.{bits} $, x"],
  ]),
  ...forTypes("vi8 vi16 vi32 vi64 vf16 vf32 vf64", [
    ...binary({ and: "vand", or: "vorr", xor: "veor" }),
    ["(bitcast x)", ""],
    ["(load @a)", "vldrw.u32 $, a", { latency: 2 }],
    ["(store x, @a)", "vstrw.32 x, a"],
  ]),
];
