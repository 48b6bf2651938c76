import { builtInRuleFiles, parseRules, type Rule } from "@dagfold/combine-core";
import fc from "fast-check";
import { Random } from "../../interpreter/choices.ts";
import { floatShapes, integerShape } from "../../interpreter/shape.ts";
import { FunctionBuilder, type Palette, type Statement, type Weighted } from "./builder.ts";
import { controlStatements } from "./control_statements.ts";
import { maskedStatements, memoryStatements } from "./memory_statements.ts";
import { repeatStatements } from "./repeat_statements.ts";
import { ruleStatement } from "./rule_patterns.ts";
import { floatStatements, integerStatements } from "./scalar_statements.ts";
import { vectorStatements } from "./vector_statements.ts";

export const features = ["integer", "float", "vector", "memory", "masked", "control", "repeat", "rules"] as const;

export type Feature = (typeof features)[number];

export interface ModuleOptions {
  /** The lines before the function. The default is a 64-bit little-endian data layout. */
  header?: string;
  /** Function attributes, such as `"target-cpu"="skylake"`. */
  attributes?: string;
}

export interface FunctionOptions extends ModuleOptions {
  /** The kinds of statements. By default each function has a few kinds, chosen at random. */
  features?: readonly Feature[];
  /** Each function uses up to three of these integer widths. */
  widths?: readonly number[];
  /** Each function with the `vector` feature uses up to two of these lane counts. */
  laneCounts?: readonly number[];
  /** The most statements. One statement can be several instructions. */
  size?: number;
  /** Constants take the place of all arguments but pointers, which tests constant folding. */
  constantsOnly?: boolean;
  /** The rules whose left sides the `rules` feature writes. The default is the built-in ones. */
  rules?: readonly Rule[];
  /** Statements of your own. The weights of one feature add up to about 60. */
  statements?: Weighted;
}

const defaultHeader = 'target datalayout = "e-p:64:64-i64:64-i128:128-n8:16:32:64"';
/** Only a recent LLVM reads this line, so the combiner may use all of its syntax. */
const recentDialect = "declare void @recent(ptr captures(none))";
// Narrow integers are common because all their values can be tried, which decides undef and freeze.
const defaultWidths = [1, 2, 3, 4, 4, 5, 7, 8, 8, 8, 13, 16, 16, 32, 32, 33, 64, 64, 65, 128, 200];
const defaultLaneCounts = [1, 2, 2, 3, 4, 4, 4, 8];

let builtIn: Rule[] | undefined;

export function builtInRules(): Rule[] {
  builtIn ??= builtInRuleFiles.flatMap(({ name, text }) => parseRules(text, { fileName: name }));
  return builtIn;
}

export function moduleText(builder: FunctionBuilder, { header = defaultHeader, attributes }: ModuleOptions = {}) {
  const definition = builder.finish("f", attributes);
  return `${[header, recentDialect, ...builder.declarations, definition].join("\n")}\n`;
}

function weightedChoice(table: Weighted): Statement {
  const total = table.reduce((sum, [weight]) => sum + weight, 0);
  return (builder) => {
    let left = builder.random.below(total);
    for (const [weight, statement] of table) {
      left -= weight;
      if (left < 0) return statement(builder);
    }
  };
}

function statementFor(enabled: readonly Feature[], options: FunctionOptions): Statement {
  const tables: Record<Exclude<Feature, "control">, () => Weighted> = {
    integer: () => integerStatements,
    float: () => floatStatements,
    vector: () => vectorStatements,
    memory: () => memoryStatements,
    masked: () => maskedStatements,
    repeat: () => repeatStatements,
    rules: () => [[60, ruleStatement(options.rules ?? builtInRules())]],
  };
  const flat = [
    ...enabled.flatMap((name) => (name === "control" ? [] : tables[name]())),
    ...(options.statements ?? []),
  ];
  if (!enabled.includes("control")) return weightedChoice(flat);
  const nested = weightedChoice([...flat, ...controlStatements(weightedChoice(flat))]);
  return weightedChoice([...flat, ...controlStatements(nested), ...controlStatements(weightedChoice(flat))]);
}

function someFeatures(random: Random): Feature[] {
  const odds = { integer: 85, float: 20, vector: 35, memory: 25, masked: 8, control: 30, repeat: 40, rules: 60 };
  const chosen = features.filter((name) => random.below(100) < odds[name]);
  return chosen.length > 2 || chosen.includes("integer") ? chosen : ["integer", ...chosen];
}

function somePalette(random: Random, enabled: readonly Feature[], options: FunctionOptions): Palette {
  const { widths = defaultWidths, laneCounts = defaultLaneCounts } = options;
  const some = <T>(items: readonly T[], most: number) =>
    Array.from({ length: 1 + random.below(most) }, () => random.pick(items));
  const vectors = some(laneCounts, 2);
  const hasVectors = enabled.includes("vector") || enabled.includes("masked");
  return {
    integers: [random.pick(widths), ...some(widths, 2)].map(integerShape),
    floats: enabled.includes("float") ? some(floatShapes, 2) : [],
    laneCounts: hasVectors ? [0, ...vectors, ...vectors] : [0],
    constantsOnly: options.constantsOnly,
  };
}

/**
 * Modules with one random well-typed function, `@f`. Each statement grows from a seed of its own and takes its
 * operands from what is there, so fast-check can drop any statement and still have a valid function.
 */
export function randomFunctions(options: FunctionOptions = {}): fc.Arbitrary<string> {
  const seed = fc.noShrink(fc.noBias(fc.integer()));
  const statementSeeds = fc.noBias(fc.array(seed, { minLength: 1, maxLength: options.size ?? 10, size: "max" }));
  return fc.tuple(seed, statementSeeds).map(([first, seeds]) => {
    const random = new Random(first);
    const enabled = options.features ?? someFeatures(random);
    const builder = new FunctionBuilder(random, somePalette(random, enabled, options));
    const statement = statementFor(enabled, options);
    for (const own of seeds) {
      builder.random = new Random(own);
      statement(builder);
    }
    return moduleText(builder, options);
  });
}

/** One module with the functions of many generated ones, named `@f0`, `@f1` and so on. They must share a header. */
export function mergeModules(modules: readonly string[]): string {
  const heads = new Set(modules.flatMap((text) => text.slice(0, text.indexOf("define")).trim().split("\n")));
  const bodies = modules.map((text, index) => text.slice(text.indexOf("define")).replace("@f(", `@f${index}(`));
  return [...heads, ...bodies].join("\n");
}
