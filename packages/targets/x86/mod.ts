import { Multiply, type Target, type TargetParameters } from "@dagfold/combine-core";
import { words } from "../shorthand.ts";
import { scalarInstructions } from "./scalar.ts";
import { vectorInstructions } from "./vector.ts";

const architectures = ["x86_64", "amd64", "i386", "i486", "i586", "i686"];

const parameters: TargetParameters = {
  RegisterBits: 64,
  LargestAddShift: 3,
  Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd,
  LeastDisplacement: -(2 ** 31),
  GreatestDisplacement: 2 ** 31 - 1,
  IndexScales: 1 + 2 + 4 + 8,
  IndexWithDisplacement: 1,
};

export const x86Avx2: Target = {
  name: "x86-avx2",
  summary: "x86-64-v3: 256-bit vectors",
  architectures,
  detect: [{ features: ["avx2"], cpus: words("x86-64-v3 haswell broadwell skylake alderlake znver1 znver2 znver3") }],
  parameters: { ...parameters, VectorBits: 256 },
  instructions: [...scalarInstructions, ...vectorInstructions],
};

export const x86Avx512: Target = {
  name: "x86-avx512",
  summary: "x86-64-v4: 512-bit vectors, masks, gathers and scatters",
  architectures,
  detect: [
    {
      features: ["avx512f", "avx512bw", "avx512dq", "avx512vl"],
      cpus: words("x86-64-v4 skylake-avx512 cascadelake icelake-client icelake-server sapphirerapids znver4 znver5"),
    },
  ],
  parameters: { ...parameters, VectorBits: 512 },
  instructions: [...scalarInstructions, ...vectorInstructions],
};
