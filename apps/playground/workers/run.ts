// One run of the combiner on the user's module.
import { type CombineOptions, optimize, parseRules, type Rewrite, Selector } from "@dagfold/combine-core";
import { type Module, parseModule } from "@dagfold/ir";
import type { Program } from "../session/session.ts";
import { byGain, type Comparison, type Gain, gainOf } from "./gain.ts";
import { optionsOf } from "./options.ts";
import { INPUT_NAME } from "./problem.ts";
import { type RuleGuard, SILENT } from "./rule_guard.ts";

/** A stretch of a text, in characters. `line` is its first, counted from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

export interface FunctionResult {
  /** Its position in the module. */
  index: number;
  name: string;
  input: Span;
  output: Span;
  stepCount: number;
  /** Undefined if the function did not change. */
  gain: Gain | undefined;
}

export interface Hit {
  functionIndex: number;
  /** Counted from 1. */
  step: number;
}

export interface RunResult {
  source: string;
  output: string;
  /** Best first. */
  functions: FunctionResult[];
  /** Where each of the user's rules fired. */
  ruleHits: Map<string, Hit[]>;
  warnings: string[];
  milliseconds: number;
}

export interface Outcome {
  result: RunResult;
  module: Module;
  options: CombineOptions;
  /** The instructions of one function, before and after. */
  compare(functionIndex: number): Comparison;
}

function spansOf({ source, functions }: Module): Span[] {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [byte, character, line] = [0, 0, 1];
  function advanceTo(offset: number): { character: number; line: number } {
    const text = decoder.decode(source.subarray(byte, offset));
    byte = offset;
    character += text.length;
    line += text.match(/\r\n?|\n/g)?.length ?? 0;
    return { character, line };
  }
  return functions.map((definition) => {
    const first = advanceTo(definition.start);
    return { start: first.character, end: advanceTo(definition.end).character, line: first.line };
  });
}

export function run(program: Program, guard: RuleGuard): Outcome {
  const { source } = program;
  const module = parseModule(source, { fileName: INPUT_NAME });
  const options = optionsOf(program, { module, guard });
  const stepCounts = module.functions.map(() => 0);
  const ruleHits = new Map(parseRules(program.rules).map(({ name }): [string, Hit[]] => [name, []]));
  const onRewrite = ({ name, isUserRule, body }: Rewrite): void => {
    const functionIndex = body.definition.index;
    const step = ++stepCounts[functionIndex];
    if (isUserRule) ruleHits.get(name)?.push({ functionIndex, step });
  };
  const started = performance.now();
  const { output, warnings } = optimize(source, { ...options, fileName: INPUT_NAME, onRewrite });
  const milliseconds = performance.now() - started;

  const combined = parseModule(output);
  const selector = new Selector(options);
  const compare = (index: number): Comparison => {
    const [before, after] = [module, combined].map((each) => selector.select(each.parseBody(each.functions[index])));
    return { before, after };
  };
  const [inputs, outputs] = [module, combined].map(spansOf);
  const functions = module.functions.map(({ index, name }): FunctionResult => {
    const stepCount = stepCounts[index];
    const gain = stepCount > 0 ? gainOf(compare(index)) : undefined;
    return { index, name, input: inputs[index], output: outputs[index], stepCount, gain };
  });
  functions.sort((left, right) => byGain(left.gain, right.gain));
  const spoken = warnings.filter((warning) => warning !== SILENT);
  return { result: { source, output, functions, ruleHits, warnings: spoken, milliseconds }, module, options, compare };
}
