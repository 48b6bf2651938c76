import type { Target } from "@dagfold/combine-core";

export const generic: Target = {
  name: "generic",
  summary: "Any machine: code is simplified but not shaped",
  architectures: [],
  detect: [{}],
  parameters: { RegisterBits: 64, VectorBits: 128 },
  instructions: [],
};
