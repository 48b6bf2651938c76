// Verifies pairs of functions, on several threads where that pays off.
import { availableParallelism } from "node:os";
import type { Module } from "@dagfold/ir";
import {
  parseForVerification,
  SignatureMismatch,
  type Verification,
  type VerifyOptions,
  verifyFunction,
} from "@dagfold/verify";
import { CommandError } from "../command.ts";
import { askWorkers } from "./provers.ts";

/** The positions of two functions, each among those of its module. */
export interface Pairing {
  name: string;
  before: number;
  after: number;
}

export interface Result extends Verification {
  name: string;
}

/** What a worker needs to read both modules for itself. */
export interface Assignment extends VerifyOptions {
  texts: { source: Uint8Array; fileName: string }[];
}

interface Work extends VerifyOptions {
  modules: [before: Module, after: Module];
  jobs: number | undefined;
  /** It hears of the results in the order of the pairings. */
  onResult(result: Result): void;
}

/** With fewer functions than this, a thread would finish warming up after the work is done. */
const functionsPerAutomaticThread = 8;
const mostAutomaticThreads = 8;

/** A string says why the two cannot be compared. */
async function verifyPairing(
  { before, after }: Pairing,
  [old, changed]: Module[],
  options: VerifyOptions,
): Promise<Verification | string> {
  try {
    return await verifyFunction(
      old.parseBody(old.functions[before]),
      changed.parseBody(changed.functions[after]),
      options,
    );
  } catch (error) {
    if (error instanceof SignatureMismatch) return error.message;
    throw error;
  }
}

/** For a worker thread. */
export function verifierFor({ texts, ...options }: Assignment): (pairing: Pairing) => Promise<Verification | string> {
  const modules = texts.map(({ source, fileName }) => parseForVerification(source, { fileName }));
  return (pairing) => verifyPairing(pairing, [modules[0], modules[modules.length - 1]], options);
}

export async function verifyAll(pairings: Pairing[], { modules, jobs, onResult, ...options }: Work): Promise<Result[]> {
  const results: Result[] = [];
  let told = 0;
  const onAnswer = (pairing: Pairing, answer: Verification | string): void => {
    if (typeof answer === "string") throw new CommandError(`@${pairing.name}: ${answer}`);
    results[pairings.indexOf(pairing)] = { name: pairing.name, ...answer };
    while (results[told]) onResult(results[told++]);
  };
  const automatic = Math.min(
    availableParallelism(),
    mostAutomaticThreads,
    pairings.length / functionsPerAutomaticThread,
  );
  const threads = Math.min(jobs ?? Math.floor(automatic), pairings.length);
  if (threads <= 1) {
    for (const pairing of pairings) onAnswer(pairing, await verifyPairing(pairing, modules, options));
    return results;
  }
  // A fault in the text is reported from here, with its place.
  for (const { before, after } of pairings) {
    for (const [side, index] of [before, after].entries()) modules[side].parseBody(modules[side].functions[index]);
  }
  const texts = [...new Set(modules)].map(({ source, fileName }) => ({ source: source.slice(), fileName }));
  await askWorkers(pairings, { threads, workerData: { texts, ...options } satisfies Assignment, onAnswer });
  return results;
}

export function describe({ name, verdict, reason, counterexample, hint }: Result): string {
  return [`@${name}: ${verdict}${reason && `: ${reason}`}`, ...counterexample, ...(hint ? [`hint: ${hint}`] : [])].join(
    "\n  ",
  );
}

export function countVerdicts(results: Result[]): Record<Verification["verdict"], number> {
  const count = (wanted: Verification["verdict"]): number => results.filter(({ verdict }) => verdict === wanted).length;
  return { proved: count("proved"), undecided: count("undecided"), refuted: count("refuted") };
}

export function summarize(results: Result[]): string {
  return Object.entries(countVerdicts(results))
    .map(([verdict, count]) => `${count} ${verdict}`)
    .join(", ");
}
