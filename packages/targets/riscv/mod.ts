import { Multiply, type Target } from "@dagfold/combine-core";
import { ruleFiles } from "../generated/rule_files.ts";
import { withInstructions, words } from "../shorthand.ts";
import { baseInstructions } from "./base.ts";
import { zbaInstructions } from "./zba.ts";

export const riscv64Zba: Target = withInstructions(() => [...zbaInstructions(), ...baseInstructions()], {
  name: "riscv64-zba",
  summary: "RV64GC with the Zba address instructions",
  architectures: ["riscv64"],
  detect: [
    { features: ["b"] },
    {
      features: ["zba"],
      cpus: words(`andes-ax45mpv mips-p8700 sifive-p450 sifive-p470 sifive-p550 sifive-p670 sifive-p870 sifive-x280
        sifive-x390 spacemit-x60 syntacore-scr7 tt-ascalon-d8 veyron-v1 xiangshan-kunminghu xiangshan-nanhu`),
    },
  ],
  parameters: {
    RegisterBits: 64,
    LargestAddShift: 3,
    Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd | Multiply.TwoShiftAdds | Multiply.TwoPowers,
    SearchesSums: 1,
    FactorsShifts: 1,
    ShiftsWords: 1,
    ImmediateBits: 12,
    MostConstantSteps: 5,
    LeastDisplacement: -2048,
    GreatestDisplacement: 2047,
  },
  addressSyntax: "parentheses",
  rules: [ruleFiles.overflow],
  // The vector extension is not described. Its operations are then estimates, and are no longer priced as scalars.
  variants: [{ when: [{ features: ["zve32x"] }, { features: ["v"] }], parameters: { VectorBits: 128 } }],
});
