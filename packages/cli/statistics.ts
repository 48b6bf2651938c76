import type { Statistics } from "@dagfold/combine-core";
import { formatTable } from "./table.ts";

function sumByName(entries: [string, number][]): [string, number][] {
  const sums = new Map<string, number>();
  for (const [name, value] of entries) sums.set(name, (sums.get(name) ?? 0) + value);
  return [...sums];
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The report of `--stats`, from each thread's statistics and the main thread's time for writing. */
export function formatStatistics(threads: Statistics[], writeMilliseconds: number): string {
  const hits = sumByName(threads.flatMap((thread) => [...thread.hits]))
    .filter(([, count]) => count > 0)
    .sort(([name, count], [otherName, otherCount]) => otherCount - count || (name < otherName ? -1 : 1));
  const phases = sumByName([
    ...threads.flatMap((thread) => Object.entries<number>(thread.milliseconds)),
    ["write", writeMilliseconds],
  ]);
  const functions = sum(threads.map((thread) => thread.functions));
  const changed = sum(threads.map((thread) => thread.changedFunctions));
  const table = (heading: string[], rows: string[][]): string =>
    formatTable([heading, ...rows], { indent: "  ", alignRight: [0] });
  return [
    `Functions changed: ${changed} of ${functions}. Rewrites: ${sum(hits.map(([, count]) => count))}.`,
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
