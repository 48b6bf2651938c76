// The core holds no description, but a caller who forgets to pass them should hear of it.

/** What @dagfold/targets describes: the starts of triples, and the feature that is needed. A test there compares the two. */
const DESCRIBED = [
  { triples: /^(x86_64|amd64|i[3-6]86)/, feature: "avx2" },
  { triples: /^riscv(32|64)/, feature: "zba" },
  { triples: /^(thumb|arm-|armv8\.1m)/, feature: "mve" },
];

const BASELINE_CPU = /^(generic.*|x86-64(-v2)?|)$/;

/** For a function that is combined without `target` and `targets`. Where no features are listed, any named CPU may have one. */
export function warningForMissingTargets(triple: string, attributes: ReadonlyMap<string, string>): string | undefined {
  const features = attributes.get("target-features");
  const isDescribed = DESCRIBED.some(
    ({ triples, feature }) =>
      triples.test(triple) &&
      (features ? features.includes(`+${feature}`) : !BASELINE_CPU.test(attributes.get("target-cpu") ?? "")),
  );
  if (!isDescribed) return undefined;
  return `nothing is shaped for ${triple}, although it has a description: pass \`targets\` from @dagfold/targets`;
}
