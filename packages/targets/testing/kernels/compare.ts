// Builds C kernels with and without dagfold, runs both, and compares.
import { optimize } from "@dagfold/combine-core";
import { Random } from "../../../verify/interpreter/choices.ts";
import { targets } from "../../mod.ts";
import { KERNEL_HEADER, randomKernel } from "./generate.ts";
import { compileC, type Machine, type Workbench } from "./machines.ts";

/** Kernels that are compiled together. */
export interface Batch {
  /** The C text of each, by its name. */
  kernels: Map<string, string>;
  /** For clang. */
  flags: string;
  /** If not, dagfold is given no target descriptions. */
  hasTargets: boolean;
}

/** A kernel whose two builds disagree. Each result is a checksum or an error message. */
export interface Disagreement {
  name: string;
  unoptimized: string;
  without: string;
  withDagfold: string;
}

export interface Comparison {
  /** How many kernels dagfold changed. Only those are run. */
  changed: number;
  disagreements: Disagreement[];
}

export function randomBatch(seed: number, { processors }: Machine, size = 40): Batch {
  const random = new Random(seed);
  const flags = `${random.pick(processors)} ${random.pick(["-O2", "-O2", "-O2", "-O2", "-O3", "-Os"])}`;
  const hasTargets = random.below(5) > 0;
  const names = Array.from({ length: size }, (_, index) => `k${index}`);
  return { kernels: new Map(names.map((name) => [name, randomKernel(random, name)])), flags, hasTargets };
}

const DEFINITION = /^define [^@]*@(\w+)\(.*?^\}$/gms;

function definitions(module: string): Map<string, string> {
  return new Map([...module.matchAll(DEFINITION)].map(([text, name]) => [name, text]));
}

function runOnly(module: string, names: readonly string[], bench: Workbench): string[] {
  try {
    return bench.run(
      module.replace(DEFINITION, (text, name) => (names.includes(name) ? text : "")),
      names,
    );
  } catch (error) {
    // One kernel that crashes llc or the program must not hide the others.
    if (names.length > 1) return names.flatMap((name) => runOnly(module, [name], bench));
    return [(error as Error).message.split("\n").slice(0, 3).join(" ")];
  }
}

/** `combine` stands in for dagfold, so that a test can plant a fault. */
export function compareBatch(
  { kernels, flags, hasTargets }: Batch,
  bench: Workbench,
  combine = (module: string): string => optimize(module, { targets: hasTargets ? targets : [] }).output,
): Comparison {
  const before = compileC(KERNEL_HEADER + [...kernels.values()].join(""), bench.machine, flags);
  const after = combine(before);
  const [old, now] = [before, after].map(definitions);
  const names = [...kernels.keys()].filter((name) => old.get(name) !== now.get(name));
  const [without, withDagfold] = [before, after].map((module) => runOnly(module, names, bench));
  const disagreements = names.flatMap((name, index) => {
    // Two equal errors are no agreement: nothing was compared.
    if (without[index] === withDagfold[index] && /^[0-9a-f]+$/.test(without[index])) return [];
    const plain = compileC(KERNEL_HEADER + kernels.get(name), bench.machine, `${flags} -O0`);
    const [unoptimized] = bench.run(plain, [name], "-O0");
    return [{ name, unoptimized, without: without[index], withDagfold: withDagfold[index] }];
  });
  return { changed: names.length, disagreements };
}

/** If so, the kernel is wrong before dagfold sees it, or in llc whatever dagfold does. */
export function isLlvmAlone({ unoptimized, without }: Disagreement): boolean {
  return without !== unoptimized;
}
