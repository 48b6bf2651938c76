import { type Body, type Module, parseModule } from "@dagfold/ir";
import { Unproved } from "../lockstep/correspondence.ts";
import { proveInLockstep } from "../lockstep/prove.ts";
import { Queries } from "../lockstep/queries.ts";
import { NotModelled } from "../semantics/lane.ts";
import { OutOfTime, withinSeconds } from "../smt/deadline.ts";
import { forgetTerms } from "../smt/term.ts";
import { withSolver } from "../smt/z3.ts";
import { Header } from "./header.ts";
import { refuteByTrials } from "./trials.ts";
import { hintFor, PROVED, undecided, type Verdict } from "./verdict.ts";
import { BOUNDED, decideWhole } from "./whole.ts";

export interface Verification extends Verdict {
  /** For an undecided verdict, what to try next. Otherwise empty. */
  hint: string;
}

export interface VerifyOptions {
  /** Scales the solver's limits, which count steps and not time. The default is 1. */
  effort?: number;
  /** The most seconds to take, give or take one query. By default there is no such limit. */
  timeout?: number;
}

/** The two functions do not take or give the same types, so neither can stand for the other. */
export class SignatureMismatch extends Error {}

const BASE_EFFORT = 20;
/** Beyond this many instructions for each unit of effort, a function is too large to be one query. */
const INSTRUCTIONS_FOR_EFFORT = 12;
const FEW_INSTRUCTIONS = 80;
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

function orUndecided(method: () => Verdict): Verdict {
  try {
    return method();
  } catch (error) {
    if (error instanceof NotModelled) return undecided(`not modelled: ${error.message}`);
    if (error instanceof Unproved) return undecided(error.message);
    throw error;
  }
}

function sizeOf(bodies: Body[]): number {
  return Math.max(...bodies.map((body) => body.instructions().length));
}

function bySolver(headers: Header[], { effort, queries }: { effort: number; queries: Queries }): Verdict {
  const inLockstep = orUndecided(() => {
    proveInLockstep(headers, queries);
    return PROVED;
  });
  const size = sizeOf(headers.map(({ body }) => body));
  if (inLockstep === PROVED || size > Math.max(FEW_INSTRUCTIONS, INSTRUCTIONS_FOR_EFFORT * effort)) return inLockstep;
  forgetTerms();
  const whole = orUndecided(() => decideWhole(headers, effort));
  if (whole.verdict !== "undecided" || whole.reason === inLockstep.reason) return whole;
  const isLimitOfWhole = /^not modelled: over \d+/.test(whole.reason);
  if (isLimitOfWhole) return inLockstep;
  return undecided(`${inLockstep.reason}; ${whole.reason === BOUNDED ? "" : "as a whole, "}${whole.reason}`);
}

function decide(bodies: Body[], options: { effort: number; queries: Queries }): Verdict {
  const headers = bodies.map((body) => new Header(body));
  const solved = bySolver(headers, options);
  const tried = solved.verdict === "undecided" ? orUndecided(() => refuteByTrials(headers) ?? solved) : solved;
  return tried.verdict === "refuted" ? tried : solved;
}

/** Checks that `after` refines `before`: that it can replace it in any program. */
export async function verifyFunction(before: Body, after: Body, options: VerifyOptions = {}): Promise<Verification> {
  const { timeout = Number.POSITIVE_INFINITY } = options;
  const effort = BASE_EFFORT * (options.effort ?? 1);
  // The bodies may be views that change while z3 loads.
  const bodies = [before.clone(), after.clone()];
  const [old, changed] = bodies.map(signatureOf);
  if (old !== changed) throw new SignatureMismatch(`the signatures differ: ${old} and ${changed}`);
  // What is hard in a function this small is better left to the one query.
  const queries = new Queries(effort, sizeOf(bodies) <= FEW_INSTRUCTIONS ? 1 : undefined);
  const verdict = await withSolver(() => {
    try {
      return withinSeconds(timeout, () => orUndecided(() => decide(bodies, { effort, queries })));
    } catch (error) {
      if (error instanceof OutOfTime) return undecided(`the proof ran out of time after ${timeout} s`);
      throw error;
    } finally {
      forgetTerms();
    }
  });
  return { ...verdict, hint: verdict.verdict === "undecided" ? hintFor(verdict.reason) : "" };
}
