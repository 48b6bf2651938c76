import { explainTargets, type Statistics, type TargetChoice, type TargetOptions } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";
import type { Options } from "./command.ts";
import { formatTable } from "./table.ts";

export const reportOptions = {
  stats: { help: "Report each function's target, hits per rule and time per phase" },
  remarks: { help: "Report each loop that got cheaper, with its source line and its costs" },
} as const satisfies Options;

/** Of the most common target's functions. Those that are not named elsewhere have that one. */
const mostNamesListed = 8;

export function listTargets(source: Uint8Array, options: TargetOptions): TargetChoice[] {
  return explainTargets(parseModule(source), options);
}

function formatTargets(choices: TargetChoice[]): string {
  const groups = new Map<string, string[]>();
  for (const { function: name, target, processor, reason } of choices) {
    const heading = `Target ${target}${processor && `, processor ${processor}`}${reason ? ` (${reason})` : ""}`;
    const names = groups.get(heading) ?? [];
    groups.set(heading, names);
    names.push(`@${name}`);
  }
  return [...groups]
    .sort(([, names], [, otherNames]) => otherNames.length - names.length)
    .map(([heading, names], rank) => {
      const listed = rank === 0 ? names.slice(0, mostNamesListed) : names;
      const rest = names.length - listed.length;
      return `\n${heading}: ${listed.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
    })
    .join("");
}

function sumByName(entries: [string, number][]): [string, number][] {
  const sums = new Map<string, number>();
  for (const [name, value] of entries) sums.set(name, (sums.get(name) ?? 0) + value);
  return [...sums];
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

interface Findings {
  targets: TargetChoice[];
  /** Phases that the combiner does not time itself. */
  milliseconds?: Record<string, number>;
}

/** The report of `--stats`, from each thread's statistics. */
export function formatStatistics(threads: Statistics[], { targets, milliseconds = {} }: Findings): string {
  const hits = sumByName(threads.flatMap((thread) => [...thread.hits]))
    .filter(([, count]) => count > 0)
    .sort(([name, count], [otherName, otherCount]) => otherCount - count || (name < otherName ? -1 : 1));
  const phases = sumByName([
    ...threads.flatMap((thread) => Object.entries<number>(thread.milliseconds)),
    ...Object.entries(milliseconds),
  ]);
  const functions = sum(threads.map((thread) => thread.functions));
  const changed = sum(threads.map((thread) => thread.changedFunctions));
  const table = (heading: string[], rows: string[][]): string =>
    formatTable([heading, ...rows], { indent: "  ", alignRight: [0] });
  return [
    `Functions changed: ${changed} of ${functions}. Rewrites: ${sum(hits.map(([, count]) => count))}.${formatTargets(targets)}`,
    table(
      ["hits", "rule"],
      hits.map(([name, count]) => [String(count), name]),
    ),
    table(
      ["ms", threads.length > 1 ? `phase, summed over ${threads.length} threads` : "phase"],
      phases.map(([name, milliseconds]) => [milliseconds.toFixed(1), name]),
    ),
  ].join("\n\n");
}
