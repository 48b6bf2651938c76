import { type Body, type Module, parseModule } from "@dagfold/ir";
import { checkRefinement, type Finding } from "../refinement/check.ts";
import { Discharger } from "../refinement/discharge.ts";
import type { UndefModel } from "../refinement/execution.ts";
import { NotModelled } from "../semantics/lane.ts";
import { forgetTerms, TRUE } from "../smt/term.ts";
import { withSolver } from "../smt/z3.ts";
import { confirm } from "./counterexample.ts";
import { Pair } from "./pair.ts";

export interface Verification {
  verdict: "proved" | "refuted" | "undecided";
  /** What goes wrong, or why nothing could be decided. Empty for a proof. */
  reason: string;
  /** For a refutation: the inputs and both results, a line each. The interpreter has confirmed them. */
  counterexample: string[];
}

export interface VerifyOptions {
  /** Scales the solver's limits, which count steps and not time. The default is 1. */
  effort?: number;
}

/** The two functions do not take or give the same types, so neither can stand for the other. */
export class SignatureMismatch extends Error {}

const BASE_EFFORT = 20;
/** Triples whose layouts agree in all that the model reads. */
const COMMON_TRIPLES = /^(x86_64|aarch64|arm64|riscv64)-(?!.*(x32|ilp32|nacl))/;

/**
 * Parses a module with the data layout that LLVM would give it: its own, or the default one if it has no triple, or
 * that of a common 64-bit triple. With any other triple, what depends on the layout stays undecided.
 */
export function parseForVerification(source: string | Uint8Array, options: { fileName?: string } = {}): Module {
  const module = parseModule(source, options);
  if (module.layout || (module.triple && !COMMON_TRIPLES.test(module.triple))) return module;
  return parseModule(source, { ...options, defaultLayout: module.triple ? "e-i64:64-i128:128" : "e" });
}

function signatureOf(body: Body): string {
  const { types } = body.module;
  const parameters = body.arguments().map((node) => types.format(body.type(node)));
  return `${types.format(body.definition.returnType)} (${parameters.join(", ")})`;
}

function undecided(reason: string): Verification {
  return { verdict: "undecided", reason, counterexample: [] };
}

function decide(before: Body, after: Body, effort: number): Verification {
  const discharger = new Discharger(effort);
  const pair = new Pair(before, after, discharger);
  const check = (undefModel: UndefModel): Finding => {
    // That model can only turn undecided into refuted, and its queries all have a quantifier.
    const allowed = undefModel === "whole" ? effort / BASE_EFFORT : effort;
    return checkRefinement(pair, {
      undefModel,
      effort: allowed,
      discharger: allowed === effort ? discharger : new Discharger(allowed),
    });
  };
  let undefModel: UndefModel = "none";
  let finding = check(undefModel);
  if (finding.status === "proved") {
    const forSets = check("sets");
    if (forSets.status === "proved") return { verdict: "proved", reason: "", counterexample: [] };
    // Only an argument that is undef as a whole makes a counterexample that can be written down.
    undefModel = "whole";
    finding = check(undefModel);
    if (finding.status !== "refuted") {
      const doubt = forSets.status === "refuted" ? "it is wrong only where" : "it was not proved for the case that";
      return undecided(`${doubt} memory or part of an argument is undef`);
    }
  }
  if (finding.status === "undecided") return undecided(finding.reason);

  pair.wantsPlainInputs = true;
  for (const found of [pair.world.plainness() === TRUE ? undefined : check(undefModel), finding]) {
    const counterexample = found?.status === "refuted" && confirm(pair, [before, after], found);
    if (counterexample) return { verdict: "refuted", reason: found.reason, counterexample };
  }
  return undecided(`the solver finds that ${finding.reason}, but the interpreter cannot confirm it`);
}

/** Checks that `after` refines `before`: that it can replace it in any program. */
export function verifyFunction(before: Body, after: Body, { effort = 1 }: VerifyOptions = {}): Promise<Verification> {
  // The bodies may be views that change while z3 loads.
  const [source, target] = [before.clone(), after.clone()];
  return withSolver(() => {
    if (signatureOf(source) !== signatureOf(target)) {
      throw new SignatureMismatch(`the signatures differ: ${signatureOf(source)} and ${signatureOf(target)}`);
    }
    try {
      return decide(source, target, BASE_EFFORT * effort);
    } catch (error) {
      if (error instanceof NotModelled) return undecided(`not modelled: ${error.message}`);
      throw error;
    } finally {
      forgetTerms();
    }
  });
}
