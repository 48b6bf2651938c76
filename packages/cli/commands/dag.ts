import { buildGraph, Combiner, formatDot, formatGraph, type Graph } from "@dagfold/combine-core";
import { oneOf } from "../arguments.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { defineCommand, ExitStatus } from "../command.ts";
import { chooseFunctions } from "../find_function.ts";
import { readModule } from "../io/input.ts";
import { print, warn } from "../io/streams.ts";

interface Comparison {
  before: Graph;
  after: Graph;
}

const formats = {
  text: (comparisons: Comparison[]): string =>
    comparisons
      .flatMap(({ before, after }) => [
        `Initial graph of ${before.name}:\n${formatGraph(before)}`,
        `Combined graph of ${after.name}:\n${formatGraph(after)}`,
      ])
      .join("\n\n"),
  dot: (comparisons: Comparison[]): string =>
    formatDot(
      comparisons.flatMap(({ before, after }) => [
        { title: `${before.name} before`, graph: before },
        { title: `${after.name} after`, graph: after },
      ]),
    ),
  json: (comparisons: Comparison[]): string => JSON.stringify(comparisons, undefined, 2),
};

export const command = defineCommand({
  operands: "FILE",
  options: {
    function: { value: "F", help: "Show only this function" },
    format: { value: "FORMAT", help: "text (the default), dot or json" },
    ...combineOptions,
  },
  examples: [
    "dagfold dag a.ll --function main",
    "dagfold dag a.ll --function main --format dot | dot -Tsvg > main.svg",
  ],
  async run([path], values) {
    const choices = Object.keys(formats) as (keyof typeof formats)[];
    const format = formats[oneOf(values.format ?? "text", { what: "format", choices })];
    const combiner = new Combiner(await readCombineOptions(values));
    const module = readModule(path);
    const comparisons = chooseFunctions(module, values.function).map((definition): Comparison => {
      const body = module.parseBody(definition);
      const before = buildGraph(body);
      const combined = combiner.combine(body);
      return { before, after: combined ? buildGraph(combined) : before };
    });
    warn(combiner.warnings);
    print(format(comparisons));
    return ExitStatus.Done;
  },
});
