import { Multiply, type Target } from "@dagfold/combine-core";
import { ruleFiles } from "../generated/rule_files.ts";
import { implying, withInstructions, words } from "../shorthand.ts";
import { scalarInstructions } from "./scalar.ts";
import { shuffleInstructions } from "./shuffles.ts";
import { vectorInstructions } from "./vector.ts";
import { widthInstructions } from "./widths.ts";

export const thumb2Mve: Target = withInstructions(
  () => [...scalarInstructions(), ...shuffleInstructions(), ...widthInstructions(), ...vectorInstructions()],
  {
    name: "thumb2-mve",
    summary: "Armv8.1-M with the Helium (MVE) vector extension",
    architectures: ["thumb", "arm-", "armv8.1m"],
    detect: [{ features: ["mve"], cpus: words("cortex-m52 cortex-m55 cortex-m85 star-mc3") }],
    implies: implying({
      "mve.fp": "mve",
      mve: "dsp fpregs fpregs16 fpregs64 v8.1m.main thumb2 v4t v5t v5te v6 v6k v6m v6t2 v7 v7clrex v8m v8m.main",
    }),
    parameters: {
      RegisterBits: 32,
      VectorBits: 128,
      Registers: 14,
      AddsWithCarry: 1,
      SavedRegisters: 8,
      VectorRegisters: 8,
      LargestAddShift: 31,
      Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd,
      LeastDisplacement: -255,
      GreatestDisplacement: 4095,
      IndexScales: 1 + 2 + 4 + 8,
      SpreadsLanes: 1,
    },
    strategies: [
      "Remainders",
      "Splats",
      "HighProducts",
      "Interleaves",
      "ShuffleSteps",
      "MveLayouts",
      "Carries",
      "Rotates",
      "WideValues",
    ],
    rules: [ruleFiles.selects],
    addressSyntax: "list",
  },
);
