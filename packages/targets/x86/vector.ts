import type { Instruction } from "@dagfold/combine-core";
import { binary, forTypes } from "../shorthand.ts";

const ALL = "vi8 vi16 vi32 vi64 vf32 vf64";

export const vectorInstructions: Instruction[] = [
  ...Object.entries({ vi8: "b", vi16: "w", vi32: "d", vi64: "q" }).flatMap(([types, size]) =>
    forTypes(types, [
      ...binary({ add: `vpadd${size}`, sub: `vpsub${size}`, and: "vpand", or: "vpor", xor: "vpxor" }),
      ["(splat x)", `vpbroadcast${size} $, x`],
    ]),
  ),
  ...forTypes(ALL, [
    ["(bitcast x)", ""],
    ["(load @a)", "vmovups $, a", { latency: 7 }],
    ["(store x, @a)", "vmovups a, x"],
  ]),
];
