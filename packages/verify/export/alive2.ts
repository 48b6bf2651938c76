// Rules as `@src` and `@tgt` pairs. Constants and the analyses' answers are arguments, and conditions are assumed.
import {
  conjunctsOf,
  type Expression,
  expressionsOf,
  type Fact,
  facts,
  isTypedGep,
  mapExpressions,
  type Rule,
  subexpressionsOf,
  type Term,
  termsOf,
  type Variant,
} from "@dagfold/combine-core";
import { hasProperty, Is, isDivisionOp, isShiftOp, Op, type Value } from "@dagfold/ir";
import { dependsOnlyOnTypes, questionOf } from "../interpreter/rules/trial.ts";
import { lanesIn } from "../rules/lanes/sketch.ts";
import { choicesOf, Document, summaryOf } from "./document.ts";
import { type Example, poisonExample } from "./example.ts";
import { flagCases } from "./flag_cases.ts";
import { freeValues, type Parameter, plain, Writer } from "./writer.ts";

const preference = { floats: ["half", "float", "double"] };

function isGuard({ name }: Fact): boolean {
  return !facts[name].promise && !facts[name].meaning;
}

/** The conjuncts that a proof can use. */
function assumptionsOf({ condition }: Variant): Expression[] {
  const informs = (node: Expression): boolean => node.kind === "constant" || (node.kind === "fact" && !isGuard(node));
  return (condition ? conjunctsOf(condition) : []).filter((conjunct) => subexpressionsOf(conjunct).some(informs));
}

/** The facts whose answer is an argument: all but those that are simply assumed. */
function openFacts(variant: Variant): Fact[] {
  const tests = assumptionsOf(variant).filter(({ kind }) => kind !== "fact");
  const nodes = [...expressionsOf({ ...variant, condition: undefined }), ...tests.flatMap(subexpressionsOf)];
  return [...new Map(nodes.flatMap((node) => (node.kind === "fact" ? [[questionOf(node), node]] : []))).values()];
}

function parametersOf(example: Example): Parameter[] {
  const { variant } = example;
  const expressions = expressionsOf(variant);
  // IR has one way to say any of the facts about undef and poison, and it says them all.
  const defined = expressions.flatMap((node) =>
    node.kind === "fact" && facts[node.name].meaning ? node.operands[0].name : [],
  );
  const constants = new Map(expressions.flatMap((node) => (node.kind === "constant" ? [[node.name, node.type]] : [])));
  const answers = openFacts(variant).map((fact): [string, number] => [questionOf(fact), fact.type]);
  return [
    ...freeValues(variant).map((value) => ({
      ...value,
      lanes: lanesIn(example, value),
      isDefined: defined.includes(value.name),
    })),
    ...[...[...constants].sort(), ...answers].map(([name, type]) => ({ name, type, lanes: 0, isDefined: true })),
  ];
}

class PairWriter extends Writer {
  source(): void {
    const { variant } = this.example;
    for (const node of expressionsOf(variant)) {
      const asksOfInstruction =
        node.kind === "fact" && facts[node.name].meaning && !this.parameters.has(node.operands[0].name);
      if (asksOfInstruction) this.assume(this.hasValue(this.term(node.operands[0])));
    }
    for (const fact of openFacts(variant).filter(({ promise }) => promise)) this.assumeAnswer(fact);
    for (const test of assumptionsOf(variant)) {
      if (test.kind !== "fact") this.assume(this.expression(test));
      else if (test.promise) this.assume(this.promise(test));
    }
    for (const term of [variant.pattern, variant.result].flatMap(termsOf)) {
      if (term.kind === "expression" && !term.role && this.mayLackValue(term.expression)) {
        this.assume(this.hasValue(this.expression(term.expression)));
      }
    }
    this.finish(variant.pattern);
  }

  protected constant(expression: Expression, term: Term): Value {
    const lanes = this.lanesOf(term);
    if (!dependsOnlyOnTypes(expression)) return this.splat(this.expression(expression), lanes);
    return this.literal(this.example.trial.evaluate(expression), term.type, lanes);
  }

  protected unknown(expression: Expression): Value {
    return this.parameters.get(
      expression.kind === "constant" ? expression.name : questionOf(expression as Fact),
    ) as Value;
  }

  private assumeAnswer(fact: Fact): void {
    const answer = this.unknown(fact);
    if (facts[fact.name].numeric) {
      this.assume(this.promise(fact, (lanes) => this.splat(answer, lanes)));
    } else {
      const arms = [this.promise(fact), this.literal(1n, fact.type, 0)];
      this.assume(this.apply(plain(Op.Select), [answer, ...arms], answer.type));
    }
  }

  private mayLackValue(expression: Expression): boolean {
    const { shapes } = this.example.trial.instance;
    const isPartial = (node: Expression): boolean => {
      if (node.kind !== "fold") return false;
      const { op, type, operands } = node;
      if (hasProperty(op, Is.MaybePoison)) return operands[1].kind !== "integer" || operands[1].value !== 0n;
      return isShiftOp(op) || isDivisionOp(op) || !hasProperty(op, Is.Total) || shapes[type].float !== undefined;
    };
    return !dependsOnlyOnTypes(expression) && subexpressionsOf(expression).some(isPartial);
  }
}

/** An intrinsic's `immarg` and the size of an element cannot be arguments, so a name that stands there gets the example's value. */
function withImmediatesFixed(example: Example): Example {
  const { variant, trial } = example;
  const names = new Set<string>();
  for (const term of [variant.pattern, variant.result].flatMap(termsOf)) {
    const isImmediate = term.kind === "operation" && (hasProperty(term.op, Is.MaybePoison) || term.op === Op.IsFPClass);
    const operand = term.kind === "operation" && (isImmediate || isTypedGep(term)) ? term.operands.at(-1) : undefined;
    if (operand?.kind !== "expression") continue;
    for (const node of subexpressionsOf(operand.expression)) if (node.kind === "constant") names.add(node.name);
  }
  const fixed = mapExpressions(variant, (node) =>
    node.kind === "constant" && names.has(node.name)
      ? { kind: "integer", type: node.type, value: trial.evaluate(node) }
      : node,
  );
  return { ...example, variant: fixed };
}

export function exportAlive2(rules: readonly Rule[]): { text: string; warnings: string[] } {
  const document = new Document();
  for (const rule of rules) {
    for (const variant of rule.variants) {
      const cases = flagCases(variant, preference);
      if (cases.length === 0) document.leaveOut(rule, variant);
      const withPoison = cases[0] && poisonExample(cases[0].example, preference);
      for (const flagCase of withPoison ? [...cases, { keyword: "poison lane", example: withPoison }] : cases) {
        const example = withImmediatesFixed(flagCase.example);
        const name = document.claimName(rule.name, choicesOf(variant), flagCase.keyword);
        const options = { example, parameters: parametersOf(example) };
        new PairWriter(document.module, { ...options, name: `src_${name}` }).source();
        new PairWriter(document.module, { ...options, name: `tgt_${name}` }).finish(example.variant.result);
        if (variant === rule.variants[0] && flagCase === cases[0])
          document.comment(`src_${name}`, { above: [summaryOf(rule)] });
      }
    }
  }
  const header = ["Each @tgt function refines its @src. Check them with Alive2, or with `dagfold verify`."];
  return { text: document.text(header), warnings: document.warnings };
}
