import { Branching, type Instruction, Multiply, type Target, type TargetVariant } from "@dagfold/combine-core";
import { ruleFiles } from "../generated/rule_files.ts";
import { about, binary, forTypes, unary, withBytes, withInstructions } from "../shorthand.ts";
import { baseInstructions, integersOf, LENGTHS, type Xlen } from "./base.ts";
import { zbbInstructions, zbsInstructions, zicondInstructions } from "./extensions.ts";
import { implies, PREDICATING, RV32_CPUS, RV64_CPUS, VECTOR_CPUS } from "./processors.ts";
import { zbaInstructions } from "./zba.ts";

/** A part whose instructions are made on first use. */
function extension(make: () => Instruction[], rest: Omit<TargetVariant, "instructions">): TargetVariant {
  return {
    ...rest,
    get instructions(): Instruction[] {
      return withBytes(LENGTHS, make());
    },
  };
}

/** Of two that have a pattern or a parameter, the later wins. */
function extensionsOf(xlen: Xlen, cpus: string[]): TargetVariant[] {
  const onlyFloatsBranch = { SelectsByBranch: Branching.Floats };
  return [
    // On the SiFive 7 series, a conversion to double is slower than the table by which `llc` counts trailing zeros.
    extension(() => forTypes(integersOf(xlen), unary({ cttz: "cttz" }, about(6))), {
      when: [{ tunings: PREDICATING }],
    }),
    extension(() => zbsInstructions(xlen), { when: [{ features: ["zbs"] }] }),
    extension(() => zicondInstructions(xlen), { when: [{ features: ["zicond"] }], parameters: onlyFloatsBranch }),
    extension(() => zbbInstructions(xlen), { when: [{ features: ["zbb"], cpus }] }),
    { when: [{ features: ["unaligned-scalar-mem"] }], parameters: { SplitsUnaligned: 0 } },
    { when: [{ features: ["short-forward-branch-opt"], tunings: PREDICATING }], parameters: onlyFloatsBranch },
    // Its multiplier is slow, and takes one operation in a cycle where it takes two of any other.
    extension(() => forTypes(integersOf(xlen), binary({ mul: "mul" }, { cost: 3, latency: 5 })), {
      when: [{ tunings: ["spacemit-x60"] }],
    }),
  ];
}

function riscv(xlen: Xlen, cpus: string[]): Target {
  return withInstructions(() => withBytes(LENGTHS, [...zbaInstructions(xlen), ...baseInstructions(xlen)]), {
    name: `riscv${xlen}-zba`,
    summary: `RV${xlen}GC with the Zba address instructions`,
    architectures: [`riscv${xlen}`],
    detect: [{ features: ["zba"], cpus }],
    implies,
    parameters: {
      RegisterBits: xlen,
      Registers: 28,
      SavedRegisters: 12,
      LargestAddShift: 3,
      Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd | Multiply.TwoShiftAdds | Multiply.TwoPowers,
      FactorsShifts: 1,
      ShiftsWords: xlen === 64 ? 1 : 0,
      ImmediateBits: 12,
      MostConstantSteps: 5,
      HoldsConstants: 1,
      SelectsByBranch: Branching.Integers | Branching.Floats,
      SplitsConditions: 1,
      SplitsUnaligned: 1,
      LeastDisplacement: -2048,
      GreatestDisplacement: 2047,
    },
    addressSyntax: "parentheses",
    strategies: [
      "ShiftAdds",
      "Remainders",
      "Clamps",
      "Unaligned",
      "WideValues",
      "HeldConstants",
      "Selects",
      "Copies",
      // With no carry flag and no shifted operands, RV32 gains nothing by pairs of registers.
      ...(xlen === 64 ? (["Carries", "Rotates", "Bits"] as const) : []),
    ],
    rules: [ruleFiles.overflow, ruleFiles.extensions, ruleFiles.fields, ruleFiles.selects, ruleFiles.nested_selects],
    variants: [
      // The vector extension is not described. Its operations are then estimates, and are no longer priced as scalars.
      { when: [{ features: ["zve32x"], cpus: VECTOR_CPUS }], parameters: { VectorBits: 128 } },
      { when: [{ features: ["d"], addsFloats: true }], parameters: { ConvertsToDouble: 1 } },
    ],
    extensions: extensionsOf(xlen, cpus),
  });
}

export const riscv64Zba: Target = riscv(64, RV64_CPUS);
export const riscv32Zba: Target = riscv(32, RV32_CPUS);
