import { type OptimizeOptions, optimize } from "@dagfold/combine-core";
import { type FunctionDefinition, type Module, parseModule, SourceError } from "@dagfold/ir";
import fc from "fast-check";
import { Random } from "../interpreter/choices.ts";
import { formatOutcome, formatTypedValue } from "../interpreter/format.ts";
import { Interpreter } from "../interpreter/interpreter.ts";
import { inputSource } from "../interpreter/random_inputs.ts";
import { compareRuns } from "../interpreter/refinement.ts";
import { Stop } from "../interpreter/values.ts";
import { reduce } from "./reduce.ts";

export interface RefinementOptions extends OptimizeOptions {
  /** Inputs for each changed function. */
  runs?: number;
  seed?: number;
  /** False allows a second run of the combiner to change the output. */
  stable?: boolean;
  /**
   * Lets a changed function go with no compared run, as a generated one may that is undefined on every input.
   * The caller then checks the counts.
   */
  allowUntested?: boolean;
}

/** How the runs ended. Only `compared` ones tested anything. */
export interface RunCounts {
  compared: number;
  /** The original was undefined on the input. */
  undefinedBefore: number;
  /** The results differed, but the original had more choices than could be tried. */
  undecided: number;
}

export interface Tally {
  /** How often each rule and combine fired. */
  hits: Map<string, number>;
  runs: RunCounts;
}

export class RefinementFailure extends Error {
  override name = "RefinementFailure";
  readonly kind: "miscompile" | "untested" | "invalid-output" | "unstable" | "warning" | "crash";
  /** The module that fails. */
  readonly input: string;

  constructor(kind: RefinementFailure["kind"], input: string, details: string) {
    super(`${kind}: ${details}\n--- input\n${input}`);
    this.kind = kind;
    this.input = input;
  }
}

export function emptyTally(): Tally {
  return { hits: new Map(), runs: { compared: 0, undefinedBefore: 0, undecided: 0 } };
}

export function addTally(total: Tally, { hits, runs }: Tally): void {
  for (const [name, count] of hits) total.hits.set(name, (total.hits.get(name) ?? 0) + count);
  for (const key of Object.keys(runs) as (keyof RunCounts)[]) total.runs[key] += runs[key];
}

function textOf({ source }: Module, { start, end }: FunctionDefinition): string {
  return new TextDecoder().decode(source.subarray(start, end));
}

/** A function that is seldom defined gets up to so many runs for one to be compared. */
const mostRunsForFirstComparison = 2000;

/** Describes an input on which `after` does what `before` cannot, if the runs find one. */
function findCounterexample(before: Interpreter, after: Interpreter, counts: RunCounts, options: RefinementOptions) {
  const { runs = 40, seed = 1, allowUntested } = options;
  const random = new Random(seed);
  const nextInputs = inputSource(before, random);
  const needsMore = (run: number) => counts.compared === 0 && !allowUntested && run < mostRunsForFirstComparison;
  for (let run = 0; run < runs || needsMore(run); run++) {
    const inputs = nextInputs();
    const choose = run % 2 === 0 ? undefined : random.choose;
    const comparison = compareRuns(before, after, { inputs, choose, stepLimit: 5000, floatsVary: true });
    if (comparison.verdict === "refuted") {
      const { body } = before;
      const shapes = before.parameterShapes();
      const values = body
        .arguments()
        .map((node, index) => `%${body.name(node)} = ${formatTypedValue(inputs.arguments[index], shapes[index])}`);
      const outcomes = [`before: ${formatOutcome(comparison.before)}`, `after:  ${formatOutcome(comparison.after)}`];
      return [`in @${body.definition.name}, ${comparison.reason}`, ...values, ...outcomes].join("\n  ");
    }
    if (comparison.verdict !== "refines") counts.undecided++;
    else counts[comparison.before.kind === "returned" ? "compared" : "undefinedBefore"]++;
  }
  return undefined;
}

function untested(input: string, subject: string, { undefinedBefore, undecided }: RunCounts): RefinementFailure {
  const details = `no run of ${subject} was compared: ${undefinedBefore} were undefined before, ${undecided} undecided`;
  return new RefinementFailure("untested", input, details);
}

/** Runs each function that differs between two modules, and throws unless the runs show that the second refines it. */
export function expectModuleRefines(input: string, output: string, options: RefinementOptions = {}): RunCounts {
  const total = emptyTally();
  const [before, after] = [parseModule(input), parseModule(output)];
  for (const [index, original] of before.functions.entries()) {
    const changed = after.functions[index];
    if (textOf(before, original) === textOf(after, changed)) continue;
    const pair = [new Interpreter(before.parseBody(original)), new Interpreter(after.parseBody(changed))] as const;
    const tally = emptyTally();
    try {
      const found = findCounterexample(...pair, tally.runs, options);
      if (found) throw new RefinementFailure("miscompile", input, `${found}\n--- output\n${textOf(after, changed)}`);
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      tally.runs.undecided++;
    }
    if (tally.runs.compared === 0 && !options.allowUntested) throw untested(input, `@${original.name}`, tally.runs);
    addTally(total, tally);
  }
  return total.runs;
}

/**
 * Combines a module and throws a {@link RefinementFailure} unless the output parses, refines the input on edge,
 * random, poison and undef inputs, and is left alone by a second run. A warning, as when fuel runs out, also fails,
 * and so does a changed function of which no run could be compared.
 */
export function expectRefines(input: string, options: RefinementOptions = {}): Tally & { output: string } {
  const { runs: _runs, seed: _seed, stable: _stable, allowUntested: _untested, ...optimizeOptions } = options;
  const combine = (text: string) => {
    try {
      return optimize(text, optimizeOptions);
    } catch (error) {
      if (error instanceof SourceError && text === input) throw error;
      const kind = error instanceof SourceError ? "invalid-output" : "crash";
      throw new RefinementFailure(
        kind,
        input,
        `${error instanceof SourceError ? error.message : (error as Error).stack}`,
      );
    }
  };
  const { output, statistics, warnings } = combine(input);
  const { hits } = statistics;
  const fired = (names: Map<string, number>) => `fired: ${[...names.keys()].join(", ")}`;
  if (warnings.length > 0) throw new RefinementFailure("warning", input, warnings.join("\n"));
  if (output === input) return { ...emptyTally(), hits, output };
  const again = combine(output);
  let runs: RunCounts;
  try {
    runs = expectModuleRefines(input, output, options);
  } catch (failure) {
    if (failure instanceof RefinementFailure) failure.message += fired(hits);
    throw failure;
  }
  if (options.stable !== false && again.output !== output) {
    const details = `a second run ${fired(again.statistics.hits)}\n--- output\n${output}--- second output\n${again.output}`;
    throw new RefinementFailure("unstable", input, details);
  }
  return { hits, runs, output };
}

/** The same kind of failure on as small a module as can be found. */
export function reduceFailure(failure: RefinementFailure, options: RefinementOptions = {}): RefinementFailure {
  let smallest = failure;
  reduce(failure.input, (candidate) => {
    try {
      expectRefines(candidate, { ...options, allowUntested: true, runs: 4 * (options.runs ?? 40) });
    } catch (error) {
      if (error instanceof RefinementFailure && error.kind === failure.kind) smallest = error;
      else if (!(error instanceof RefinementFailure || error instanceof SourceError)) throw error;
    }
    return smallest.input === candidate;
  });
  return smallest;
}

/** Runs {@link expectRefines} on `cases` modules, and throws the first failure, shrunk. Some run must be compared. */
export function expectAllRefine(
  modules: fc.Arbitrary<string>,
  { cases = 200, ...options }: RefinementOptions & { cases?: number } = {},
): Tally {
  const total = emptyTally();
  const property = fc.property(modules, (text) =>
    addTally(total, expectRefines(text, { ...options, allowUntested: true })),
  );
  const { failed, errorInstance } = fc.check(property, { numRuns: cases, seed: options.seed ?? 1 });
  if (failed) throw errorInstance instanceof RefinementFailure ? reduceFailure(errorInstance, options) : errorInstance;
  if (total.runs.compared === 0) throw untested("", `${cases} modules`, total.runs);
  return total;
}
