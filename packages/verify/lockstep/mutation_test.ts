// Breaks functions with loops, calls and aliasing in the ways that a combiner might. Where the interpreter sees a
// difference, there must be no proof. MUTANTS=2000 asks for that many wrong pairs, and prints the counts.
import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { Header } from "../functions/header.ts";
import { Referee } from "../functions/referee.ts";
import { parseForVerification } from "../functions/verify.ts";
import { Random } from "../interpreter/choices.ts";
import { compareRuns, Interpreter } from "../interpreter/mod.ts";
import { inputSource } from "../interpreter/random_inputs.ts";
import { NotModelled } from "../semantics/lane.ts";
import { forgetTerms } from "../smt/term.ts";
import { withSolver } from "../smt/z3.ts";
import { mutate, randomLoops } from "../testing/loop_mutants.ts";
import { Unproved } from "./correspondence.ts";
import { proveInLockstep } from "./prove.ts";
import { Queries } from "./queries.ts";

const wanted = Number(process.env.MUTANTS ?? 40);

function bodyOf(text) {
  const module = parseForVerification(text);
  return module.parseBody(module.functions[0]);
}

function isProved(before, after) {
  return withSolver(() => {
    try {
      proveInLockstep([new Header(before), new Header(after)], new Queries(2));
      return true;
    } catch (error) {
      if (error instanceof Unproved || error instanceof NotModelled) return false;
      throw error;
    } finally {
      forgetTerms();
    }
  });
}

function isWrong(before, after, random) {
  const [original, changed] = [new Interpreter(before), new Interpreter(after)];
  const nextInputs = inputSource(original, random);
  const headers = new Map([before, after].map((body) => [body, new Header(body)]));
  const watch = (body) => new Referee(headers.get(body), new Set());
  for (let run = 0; run < 40; run++) {
    const choose = (count) => random.bits(64) % count;
    const { verdict } = compareRuns(original, changed, { inputs: nextInputs(), choose, stepLimit: 2000, watch });
    if (verdict === "refuted") return true;
  }
  return false;
}

test("proves what the combiner makes of loops, and no wrong mutant of that", {
  timeout: 60_000 + 500 * wanted,
}, async () => {
  const counts = { functions: 0, proved: 0, wrong: 0 };
  for (let seed = Number(process.env.SEED ?? 1); counts.wrong < wanted; seed++) {
    const random = new Random(seed);
    const text = randomLoops(random);
    const combined = seed % 2 ? optimize(text).output : text;
    const before = bodyOf(text);
    counts.functions++;
    counts.proved += Number(await isProved(before, bodyOf(combined)));
    for (let round = 0; round < 12; round++) {
      const mutant = mutate(combined, random);
      if (!mutant || !isWrong(before, bodyOf(mutant), random)) continue;
      counts.wrong++;
      expect(await isProved(before, bodyOf(mutant)), `seed ${seed}:\n${text}\n${mutant}`).toBe(false);
    }
  }
  if (process.env.MUTANTS) console.log(counts);
  expect(counts.proved / counts.functions).toBeGreaterThan(0.8);
});
