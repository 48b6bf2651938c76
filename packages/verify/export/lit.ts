// Rules as a FileCheck test, with the cases that a review asks for.
import {
  type Expression,
  expressionsOf,
  type Fact,
  facts,
  isAboutVectors,
  type Operation,
  operationsOf,
  type Rule,
  type Term,
  termsOf,
} from "@dagfold/combine-core";
import { isCommutativeOp, isCompareOp, ModuleBuilder, type Value } from "@dagfold/ir";
import { questionOf } from "../interpreter/rules/trial.ts";
import { lanesIn } from "../rules/lanes/sketch.ts";
import { choicesOf, Document, summaryOf } from "./document.ts";
import { type Example, findExample, poisonExample } from "./example.ts";
import { flagCases } from "./flag_cases.ts";
import { nearMissesOf } from "./near_misses.ts";
import { freeValues, type Parameter, Writer, type WriterOptions } from "./writer.ts";

interface Case extends Omit<WriterOptions, "name" | "parameters"> {
  suffix: string;
  /** An inner instruction that has another use. */
  shared?: Operation;
  /** Why the function stays as it is. Undefined if the rule fires. */
  reason?: string;
}

const preference = { floats: ["float", "double", "half"] };

/** The facts on which the example rests, with their answers. */
function factsOf({ variant, trial }: Example): Map<Fact, bigint> {
  const asked = expressionsOf(variant).flatMap((node) =>
    node.kind === "fact" ? [[questionOf(node), node] as const] : [],
  );
  return new Map(
    [...new Map(asked)].flatMap(([question, fact]) => {
      const answer = trial.answers.get(question);
      return answer ? [[fact, answer]] : [];
    }),
  );
}

function parametersOf(example: Example, lanes: number): Parameter[] {
  const known = [...factsOf(example).keys()];
  const asks = (name: string, test: (fact: Fact) => unknown): boolean =>
    known.some((fact) => test(fact) && fact.operands[0].name === name);
  return freeValues(example.variant)
    .filter(({ name }) => !asks(name, (fact) => fact.name === "is_constant" || fact.name === "is_splat"))
    .map((value) => ({
      ...value,
      lanes: lanesIn(example, value, lanes),
      isDefined: asks(value.name, (fact) => facts[fact.name].meaning),
    }));
}

class TestWriter extends Writer {
  /** The text of the function. */
  write({ shared }: Case, root: Term): string {
    for (const [fact, answer] of factsOf(this.example)) {
      if (fact.promise) this.assume(this.promise(fact, (lanes) => this.literal(answer, fact.type, lanes)));
    }
    if (shared) {
      const value = this.term(shared);
      const name = `use.${this.module.types.format(value.type).replace(/<(\d+) x (\w+)>/, "v$1$2")}`;
      this.builder.call(this.module.intrinsic(name, { parameters: [value.type] }), [value]);
    }
    this.finish(root);
    return this.builder.toString();
  }

  protected constant(expression: Expression, term: Term): Value {
    return this.unknown(expression, this.lanesOf(term));
  }

  protected unknown(expression: Expression, lanes: number): Value {
    return this.literal(this.example.trial.evaluate(expression), expression.type, lanes);
  }
}

/** The instructions of a function, with a FileCheck variable for each local. */
function checksFor(name: string, expected: string): string[] {
  const defined = new Set<string>();
  const variable = (_: string, local: string): string => {
    const upper = local.replace(/[A-Z]/g, "_$&").replace(/\W/g, "_").toUpperCase();
    return defined.has(local) ? `[[${upper}]]` : `[[${defined.add(local) && upper}:%.*]]`;
  };
  const lines = expected.split("\n").slice(2, -1);
  return [`CHECK-LABEL: @${name}(`, ...lines.map((line) => `CHECK-NEXT:  ${line.replace(/%([\w.]+)/g, variable)}`), ""];
}

/** As the combiner decides it: the result may have no more instructions than die. */
function reasonToStay(example: Example, shared: Operation): string | undefined {
  const { pattern, result, keep } = example.variant;
  const asksOneUse = ({ name, operands }: Fact): boolean => name === "one_use" && operands[0].name === shared.name;
  if ([...factsOf(example).keys()].some(asksOneUse)) return "the rule requires one use";
  const matched = operationsOf(pattern);
  const reused = matched.filter(({ name }) =>
    termsOf(result).some((term) => term.kind === "value" && term.name === name),
  );
  const living = new Set([shared, ...reused].flatMap(operationsOf));
  const fits = keep === "always" || operationsOf(result).length <= matched.length - living.size;
  return fits ? undefined : "the other use keeps an instruction alive, so the fold would add one";
}

function casesAround(example: Example): Case[] {
  const { pattern } = example.variant;
  const known = [...factsOf(example).keys()];
  const lanes = known.some(({ name }) => name === "is_vector" || name === "is_splat") ? 2 : 0;
  const commutes = ({ op, operands }: Operation): boolean =>
    (isCommutativeOp(op) || isCompareOp(op)) && operands.slice(0, 2).every(({ kind }) => kind !== "expression");
  // An assume tells LLVM nothing about the lanes of a vector.
  const hasVectorCase = !example.layout && lanes === 0 && pattern.shape !== 0 && !known.some(({ promise }) => promise);
  const withPoison = poisonExample(example, preference);
  const negatives = nearMissesOf(example.source).flatMap(({ name, reason, variant }) => {
    const other = findExample(variant, preference);
    return other ? [{ suffix: `negative ${name}`, example: other, reason, lanes }] : [];
  });
  return [
    { suffix: "", example, lanes },
    ...operationsOf(pattern)
      .filter(commutes)
      .map((commuted) => ({ suffix: "commuted", example, lanes, commuted })),
    ...operationsOf(pattern)
      .slice(1)
      .map((shared) => ({ suffix: "multi use", example, lanes, shared, reason: reasonToStay(example, shared) })),
    ...(hasVectorCase ? [{ suffix: "vector", example, lanes: 2 }] : []),
    ...(withPoison ? [{ suffix: "poison lane", example: withPoison }] : []),
    ...negatives,
  ];
}

function writeCase(document: Document, testCase: Case, { stem, above }: { stem: string; above: string[] }): void {
  const { example, reason, lanes = 0 } = testCase;
  const { pattern, result } = example.variant;
  const name = document.claimName(stem, testCase.suffix);
  const options = { ...testCase, name, parameters: parametersOf(example, lanes) };
  const before = new TestWriter(document.module, options).write(testCase, pattern);
  const after = reason ? before : new TestWriter(new ModuleBuilder(), options).write(testCase, result);
  document.comment(name, {
    above: reason ? [...above, `No fold, as ${reason}.`] : above,
    inside: checksFor(name, after),
  });
}

export function exportLit(rules: readonly Rule[]): { text: string; warnings: string[] } {
  const document = new Document();
  for (const rule of rules) {
    const above = [summaryOf(rule)];
    for (const variant of rule.variants) {
      const [first, ...others] = flagCases(variant, preference);
      if (!first) document.leaveOut(rule, variant);
      const flagged = others.map(({ keyword, example }) => ({ suffix: keyword, example }));
      for (const testCase of first ? [...casesAround(first.example), ...flagged] : []) {
        writeCase(document, testCase, { stem: `${rule.name} ${choicesOf(variant)}`, above: above.splice(0) });
      }
    }
  }
  const header = [
    `RUN: opt < %s -passes=${rules.some(({ variants }) => variants.some(isAboutVectors)) ? "vector-combine," : ""}instcombine -S | FileCheck %s`,
    "The checks show what the rules alone make of each function.",
  ];
  return { text: document.text(header), warnings: document.warnings };
}
