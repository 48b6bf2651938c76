import { Combiner, formatSelection, type Selection, Selector } from "@dagfold/combine-core";
import { oneOf } from "../arguments.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { defineCommand, ExitStatus } from "../command.ts";
import { chooseFunctions } from "../find_function.ts";
import { readModule } from "../io/input.ts";
import { print, warn } from "../io/streams.ts";

interface Comparison {
  before: Selection;
  after: Selection;
}

function describe(when: string, selection: Selection): string {
  return `@${selection.functionName} ${when}, on ${selection.target}:\n${formatSelection(selection)}`;
}

export const command = defineCommand({
  operands: "FILE",
  options: {
    function: { value: "F", help: "Show only this function" },
    format: { value: "FORMAT", help: "text (the default) or json" },
    ...combineOptions,
  },
  examples: ["dagfold select a.ll --function main", "dagfold select a.ll --target riscv64-zba --format json"],
  async run([path], values) {
    const format = oneOf(values.format ?? "text", { what: "format", choices: ["text", "json"] });
    const options = await readCombineOptions(values);
    const combiner = new Combiner(options);
    const selector = new Selector(options);
    const module = readModule(path);
    const comparisons = chooseFunctions(module, values.function).map((definition): Comparison => {
      const body = module.parseBody(definition);
      const before = selector.select(body);
      return { before, after: combiner.combine(body) ? combiner.selection() : before };
    });
    warn(combiner.warnings);
    if (format === "json") print(JSON.stringify(comparisons, undefined, 2));
    else
      print(
        comparisons.flatMap(({ before, after }) => [describe("before", before), describe("after", after)]).join("\n\n"),
      );
    return ExitStatus.Done;
  },
});
