import { Gathers, Multiply, type Target, type TargetParameters } from "@dagfold/combine-core";
import { withInstructions, words } from "../shorthand.ts";
import { avx2Gathers, avx2Support, avx512Gathers, avx512Scatters, avx512Support } from "./gathers.ts";
import { scalarInstructions } from "./scalar.ts";
import { shuffleInstructions } from "./shuffles.ts";
import { vectorInstructions } from "./vector.ts";

const architectures = ["x86_64", "amd64", "i386", "i486", "i586", "i686"];

const FAST_GATHERS = words(`skylake skylake-avx512 cascadelake cooperlake cannonlake icelake-client icelake-server
  rocketlake tigerlake sapphirerapids emeraldrapids graniterapids alderlake raptorlake meteorlake arrowlake lunarlake
  x86-64-v4`);
const SLOW_GATHERS = words("generic x86-64 x86-64-v3 haswell broadwell znver1 znver2 znver3");

const parameters: TargetParameters = {
  RegisterBits: 64,
  LargestAddShift: 3,
  Multiplies: Multiply.NextToPower | Multiply.OneShiftAdd,
  LeastDisplacement: -(2 ** 31),
  GreatestDisplacement: 2 ** 31 - 1,
  IndexScales: 1 + 2 + 4 + 8,
  IndexWithDisplacement: 1,
  WidensShuffles: 1,
};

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
    detect: [{ features: ["avx2"], cpus: words("x86-64-v3 haswell broadwell skylake alderlake znver1 znver2 znver3") }],
    parameters: { ...parameters, VectorBits: 256, Gathers: Gathers.Unknown },
    variants: [
      { when: [{ features: ["prefer-no-gather"] }], parameters: { Gathers: Gathers.Avoided } },
      { when: [{ features: ["fast-gather"], tunings: FAST_GATHERS }], parameters: { Gathers: Gathers.Used } },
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
    detect: [
      {
        features: ["avx512f", "avx512bw", "avx512dq", "avx512vl"],
        cpus: words("x86-64-v4 skylake-avx512 cascadelake icelake-client icelake-server sapphirerapids znver4 znver5"),
      },
    ],
    parameters: { ...parameters, VectorBits: 512, Gathers: Gathers.Used },
    variants: [{ when: [{ features: ["prefer-no-gather"] }], parameters: { Gathers: Gathers.Avoided } }],
  },
);
