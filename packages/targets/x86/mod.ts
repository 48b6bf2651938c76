import { Gathers, Multiply, type Target, type TargetParameters } from "@dagfold/combine-core";
import { withInstructions } from "../shorthand.ts";
import { avx2Gathers, avx2Support, avx512Gathers, avx512Scatters, avx512Support } from "./gathers.ts";
import { AVX2_CPUS, AVX512_CPUS, AVX512F_CPUS, FAST_GATHERS, implies, SLOW_GATHERS } from "./processors.ts";
import { scalarInstructions } from "./scalar.ts";
import { shuffleInstructions } from "./shuffles.ts";
import { vectorInstructions } from "./vector.ts";

const architectures = ["x86_64", "amd64", "i386", "i486", "i586", "i686"];

const parameters: TargetParameters = {
  RegisterBits: 64,
  Registers: 15,
  AddsWithCarry: 1,
  SavedRegisters: 6,
  LargestAddShift: 3,
  Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd,
  LeastDisplacement: -(2 ** 31),
  GreatestDisplacement: 2 ** 31 - 1,
  IndexScales: 1 + 2 + 4 + 8,
  IndexWithDisplacement: 1,
  WidensShuffles: 1,
};

const strategies: Target["strategies"] = [
  "Remainders",
  "Gathers",
  "Splats",
  "HighProducts",
  "Interleaves",
  "X86Layouts",
  "Carries",
];

export const x86Avx2: Target = withInstructions(
  () => [
    ...scalarInstructions(),
    ...vectorInstructions(256),
    ...shuffleInstructions(false),
    ...avx2Gathers(),
    ...avx2Support,
  ],
  {
    name: "x86-avx2",
    summary: "x86-64-v3: 256-bit vectors",
    architectures,
    detect: [{ features: ["avx2"], cpus: AVX2_CPUS }],
    implies,
    strategies,
    parameters: { ...parameters, VectorBits: 256, VectorRegisters: 16, Gathers: Gathers.Unknown },
    variants: [
      { when: [{ features: ["prefer-no-gather"] }], parameters: { Gathers: Gathers.Avoided } },
      {
        when: [
          { features: ["fast-gather"], tunings: FAST_GATHERS },
          { features: ["avx512f"], cpus: AVX512F_CPUS },
        ],
        parameters: { Gathers: Gathers.Used },
      },
      { when: [{ tunings: SLOW_GATHERS }], parameters: { Gathers: Gathers.Avoided } },
    ],
  },
);

export const x86Avx512: Target = withInstructions(
  () => [
    ...scalarInstructions(),
    ...vectorInstructions(512),
    ...shuffleInstructions(true),
    ...avx512Gathers(),
    ...avx512Scatters(),
    ...avx512Support,
  ],
  {
    name: "x86-avx512",
    summary: "x86-64-v4: 512-bit vectors, masks, gathers and scatters",
    architectures,
    detect: [{ features: ["avx512bw", "avx512dq", "avx512vl"], cpus: AVX512_CPUS }],
    implies,
    strategies,
    parameters: { ...parameters, VectorBits: 512, VectorRegisters: 32, Gathers: Gathers.Used },
    variants: [{ when: [{ features: ["prefer-no-gather"] }], parameters: { Gathers: Gathers.Avoided } }],
  },
);
