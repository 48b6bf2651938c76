import { Multiply, type Target } from "@dagfold/combine-core";
import { ruleFiles } from "../generated/rule_files.ts";
import { implying, withInstructions, words } from "../shorthand.ts";
import { baseInstructions } from "./base.ts";
import { zbaInstructions } from "./zba.ts";

const VECTOR_CPUS = words(`sifive-p470 sifive-p670 sifive-p870 sifive-x280 sifive-x390 spacemit-x60 syntacore-scr7
  tt-ascalon-d8 xiangshan-kunminghu`);
const SCALAR_CPUS = words("mips-p8700 sifive-p450 sifive-p550 veyron-v1 xiangshan-nanhu");

export const riscv64Zba: Target = withInstructions(() => [...zbaInstructions(), ...baseInstructions()], {
  name: "riscv64-zba",
  summary: "RV64GC with the Zba address instructions",
  architectures: ["riscv64"],
  detect: [{ features: ["zba"], cpus: [...VECTOR_CPUS, ...SCALAR_CPUS] }],
  implies: implying({
    "rva23u64 rva23s64": "b v",
    "rva22u64 rva22s64 rvb23u64 rvb23s64": "b",
    b: "zba",
    v: "zve64d",
    zve64d: "zve64f",
    zve64f: "zve64x zve32f",
    "zve64x zve32f": "zve32x",
  }),
  parameters: {
    RegisterBits: 64,
    Registers: 28,
    SavedRegisters: 12,
    LargestAddShift: 3,
    Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd | Multiply.TwoShiftAdds | Multiply.TwoPowers,

    FactorsShifts: 1,
    ShiftsWords: 1,
    ImmediateBits: 12,
    MostConstantSteps: 5,
    LeastDisplacement: -2048,
    GreatestDisplacement: 2047,
  },
  strategies: ["ShiftAdds", "Remainders"],
  addressSyntax: "parentheses",
  rules: [ruleFiles.overflow],
  // The vector extension is not described. Its operations are then estimates, and are no longer priced as scalars.
  variants: [
    { when: [{ features: ["zve32x"], cpus: [...VECTOR_CPUS, "andes-ax45mpv"] }], parameters: { VectorBits: 128 } },
  ],
});
