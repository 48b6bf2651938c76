// One run of the combiner on the user's module.
import {
  type CombineOptions,
  Combiner,
  formatSelection,
  optimize,
  parseRules,
  type Selection,
  Selector,
} from "@dagfold/combine-core";
import { type FunctionDefinition, type Module, parseModule } from "@dagfold/ir";
import type { Session } from "../session/session.ts";
import { optionsOf } from "./options.ts";
import { INPUT_NAME } from "./problem.ts";
import { type RuleGuard, SILENT } from "./rule_guard.ts";

export interface Listing {
  text: string;
  count: number;
  cost: number;
}

export interface FunctionResult {
  name: string;
  before: string;
  after: string;
  stepCount: number;
  target: string;
  listings: { before: Listing; after: Listing };
}

export interface RunResult {
  source: string;
  output: string;
  functionNames: string[];
  /** Absent if the module defines no function. */
  chosen: FunctionResult | undefined;
  rewriteCount: number;
  /** How often each of the user's rules fired. */
  ruleHits: [name: string, count: number][];
  warnings: string[];
  milliseconds: number;
}

export interface Subject {
  module: Module;
  definition: FunctionDefinition;
  options: CombineOptions;
}

export function textOf({ source }: Module, { start, end }: FunctionDefinition): string {
  return new TextDecoder().decode(source.subarray(start, end));
}

function sumOf(hits: Map<string, number>): number {
  return [...hits.values()].reduce((sum, count) => sum + count, 0);
}

function listingOf(selection: Selection): Listing {
  return { text: formatSelection(selection), count: selection.count, cost: selection.cost };
}

function describeFunction({ module, definition, options }: Subject, output: Module): FunctionResult {
  const body = module.parseBody(definition);
  const before = new Selector(options).select(body);
  const combiner = new Combiner(options);
  const after = combiner.combine(body) ? combiner.selection() : before;
  return {
    name: definition.name,
    before: textOf(module, definition),
    after: textOf(output, output.functions[definition.index]),
    stepCount: sumOf(combiner.hits()),
    target: before.target,
    listings: { before: listingOf(before), after: listingOf(after) },
  };
}

export function run(session: Session, guard: RuleGuard): { result: RunResult; subject: Subject | undefined } {
  const { source, functionName } = session;
  const options = optionsOf(session, guard);
  const started = performance.now();
  let firstChanged: number | undefined;
  const {
    output,
    statistics,
    warnings: allWarnings,
  } = optimize(source, {
    ...options,
    fileName: INPUT_NAME,
    onFunction: ({ definition }) => {
      firstChanged ??= definition.index;
    },
  });
  const milliseconds = performance.now() - started;
  const module = parseModule(source, { fileName: INPUT_NAME });
  const definition =
    module.functions.find(({ name }) => name === functionName) ?? module.functions.at(firstChanged ?? 0);
  const subject = definition && { module, definition, options };
  const chosen = subject && describeFunction(subject, parseModule(output));
  const functionNames = module.functions.map(({ name }) => name);
  const ruleHits = parseRules(session.rules).map(({ name }): [string, number] => [
    name,
    statistics.hits.get(name) ?? 0,
  ]);
  const warnings = allWarnings.filter((warning) => warning !== SILENT);
  const rewriteCount = sumOf(statistics.hits);
  return { result: { source, output, functionNames, chosen, rewriteCount, ruleHits, warnings, milliseconds }, subject };
}
