// Writes the program that calls each kernel of a library once. Its arguments are chosen by their declarations.
import type { Workload } from "./workload.ts";

export interface Kernel {
  result: string;
  name: string;
  parameters: string[];
}

export function findKernels(workload: Workload, preprocessed: string): Kernel[] {
  const definitions = new RegExp(String.raw`(\w+)\s+(${workload.lines("kernels")[0]})\s*\(([^()]*)\)\s*\{`, "g");
  return [...preprocessed.matchAll(definitions)]
    .filter(([, , name]) => !workload.words("skip").some((pattern) => name.match(pattern)))
    .map(([, result, name, list]) => ({ result, name, parameters: list.replace(/\s+/g, " ").trim().split(/ ?, ?/) }));
}

/** The driver reaches the kernels through this table, so that none is inlined into it. */
export function kernelTable(kernels: Kernel[]): string {
  const addresses = kernels.map(({ name }) => `(void *)${name}`);
  return `extern void *const kernels[];\nvoid *const kernels[] = {${addresses.join(", ")}};\n`;
}

const isPointer = (parameter: string): boolean => /[*[]/.test(parameter);

function samplesFor(parameter: string): string {
  if (/float|32fc/.test(parameter)) return "floats";
  return parameter.includes("double") ? "doubles" : "bytes";
}

function measurement(workload: Workload, { result, name, parameters }: Kernel, index: number): string {
  const choices = workload.lines("argument").map((line) => line.split(" -> "));
  const fills: string[] = [];
  const values = parameters.map((parameter) => {
    const choice = choices.find(([pattern]) => parameter.match(pattern));
    if (choice) return choice[1];
    if (!isPointer(parameter))
      throw new Error(`${workload.path}: no \`argument\` line fits \`${parameter}\` of ${name}`);
    fills.push(`fill(${fills.length}, ${samplesFor(parameter)});`);
    // Some kernels look backwards.
    return `buffers[${fills.length - 1}] + SIZE / 4`;
  });
  const types = parameters.map((parameter) => (isPointer(parameter) ? "void *" : parameter.replace(/ \w+$/, "")));
  const call = `((${result} (*)(${types.join(", ")}))kernels[${index}])(${values.join(", ")})`;
  const work = result === "void" ? call : `*(${result} *)buffers[0] = ${call}`;
  return `  ${fills.join(" ")}\n  MEASURE("${name}", ${work}, buffers, ${fills.length} * SIZE);`;
}

export function kernelDriver(workload: Workload, kernels: Kernel[]): string {
  return `#include "kernels.h"
${workload.lines("declare").join("\n")}
int main(void) {
  make_samples();
${kernels.map((kernel, index) => measurement(workload, kernel, index)).join("\n")}
}
`;
}
