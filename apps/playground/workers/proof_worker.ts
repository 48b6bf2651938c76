import { parseRules } from "@dagfold/combine-core";
import {
  formatProof,
  parseForVerification,
  proveRule,
  type SolverModule,
  setSolverLoader,
  verifyFunction,
} from "@dagfold/verify";
import { expose } from "comlink";
import solverUrl from "z3-solver/build/z3-built.wasm?url";
import type { Finding } from "../session/refutations.ts";
import { claimOf } from "./claim.ts";
import { RULES_NAME } from "./problem.ts";

export interface Verdict {
  verdict: "proved" | "refuted" | "undecided" | "vacuous";
  text: string;
  /** For a rule that is proved or refuted. */
  finding?: Finding;
}

async function loadSolver(): Promise<SolverModule> {
  if (!crossOriginIsolated)
    throw new Error("z3 needs cross-origin isolation: open the page over HTTPS or from localhost.");
  const [{ default: start }, { init }] = await Promise.all([
    import("z3-solver/build/z3-built.js"),
    import("z3-solver/build/low-level/index.js"),
  ]);
  return init(start, { locateFile: () => solverUrl });
}

setSolverLoader(loadSolver);

const api = {
  async prove(text: string): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    for (const rule of parseRules(text, { fileName: RULES_NAME })) {
      const proof = await proveRule(rule);
      const { verdict, explanation } = proof;
      const finding = { claim: claimOf(rule), refutation: verdict === "refuted" ? explanation : undefined };
      const isSettled = verdict === "proved" || verdict === "refuted";
      verdicts.push({ verdict, text: formatProof(rule, proof), finding: isSettled ? finding : undefined });
    }
    return verdicts;
  },

  async verify(sources: [before: string, after: string], name: string): Promise<Verdict[]> {
    const [before, after] = sources.map((source) => {
      const module = parseForVerification(source);
      return module.parseBody(module.functions.filter((definition) => definition.name === name)[0]);
    });
    const { verdict, reason, counterexample } = await verifyFunction(before, after);
    const detail = verdict === "proved" ? "the output refines the input, for every input" : reason;
    return [{ verdict, text: [`@${name} is ${verdict}: ${detail}`, ...counterexample].join("\n  ") }];
  },
};

export type ProofApi = typeof api;
expose(api);
