// A prover that accepts everything proves the rules too. Here broken copies of them must be refuted, unless evaluation,
// which shares no code with the prover, finds nothing wrong with them either.
import { builtInRuleFiles, parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRules } from "../interpreter/mod.ts";
import { mutantsOf } from "./mutants.ts";
import { proveRule } from "./prove.ts";

const mutants = builtInRuleFiles.flatMap(({ name, text }) => parseRules(text, { fileName: name })).flatMap(mutantsOf);
/** `MUTANTS=100000` tries them all, and any value prints the counts. */
const wanted = Number(process.env.MUTANTS ?? 90);

test("broken rules are refuted", { timeout: 0 }, async () => {
  const stride = Math.ceil(mutants.length / wanted);
  const counts = {};
  for (const { kind, rule } of mutants.filter((_, index) => index % stride === 0)) {
    const { verdict } = await proveRule(rule, { effort: 0.1 });
    counts[kind] ??= { refuted: 0, proved: 0, vacuous: 0, undecided: 0 };
    counts[kind][verdict]++;
    if (verdict === "proved") expect(checkRules([rule], { seed: 7 })[0].counterexample, kind).toBeUndefined();
  }
  if (process.env.MUTANTS) console.log(`every ${stride} of ${mutants.length} mutants`, counts);
  expect(Object.keys(counts)).toHaveLength(3);
  for (const { refuted, proved, undecided } of Object.values(counts))
    expect(refuted).toBeGreaterThan(proved / 2 + undecided);
});
