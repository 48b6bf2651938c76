// Broken copies of a rule, for testing the prover.
import type { Expression, Rule, Term, Variant } from "@dagfold/combine-core";
import { allowedFlags, Flag, Op } from "@dagfold/ir";

export interface Mutant {
  kind: "dropped condition" | "added flag" | "constant off by one";
  rule: Rule;
}

/** The flags that can make a result poison. */
const FLAGS = [
  Flag.NoUnsignedWrap,
  Flag.NoSignedWrap,
  Flag.Exact,
  Flag.Disjoint,
  Flag.NonNegative,
  Flag.SameSign,
  Flag.NoNaNs,
  Flag.NoInfinities,
];

/** The condition without each of the parts that `&&` joins. */
function weakened(condition: Expression): (Expression | undefined)[] {
  if (condition.kind !== "choice" || condition.whenFalse.kind !== "integer" || condition.whenFalse.value !== 0n) {
    return [undefined];
  }
  return [
    ...weakened(condition.condition).map((rest) => (rest ? { ...condition, condition: rest } : condition.whenTrue)),
    ...weakened(condition.whenTrue).map((rest) => (rest ? { ...condition, whenTrue: rest } : condition.condition)),
  ];
}

/** Each tree in which `change` has replaced one node. */
export function changed(term: Term, change: (node: Term) => Term[]): Term[] {
  if (term.kind !== "operation") return change(term);
  const below = term.operands.flatMap((operand, index) =>
    changed(operand, change).map((other) => ({ ...term, operands: term.operands.with(index, other) })),
  );
  return [...change(term), ...below];
}

function withFlag(node: Term, { types }: Variant): Term[] {
  if (node.kind !== "operation") return [];
  const allowed = node.op === Op.VectorReverse ? 0 : allowedFlags(node.op) & ~node.flags;
  const takesFastMath = node.op !== Op.Select || types[node.type].classes.join() === "float";
  const flags = FLAGS.filter((flag) => allowed & flag && (takesFastMath || !(flag & Flag.FastMath)));
  return flags.map((flag) => ({ ...node, flags: node.flags | flag }));
}

export function offByOne(node: Term, { types }: Variant): Term[] {
  const { type } = node;
  if (node.kind !== "expression" || node.role || types[type].classes.length > 1) return [];
  const isFloat = types[type].classes[0] === "float";
  const one: Expression = isFloat ? { kind: "float", type, value: 1 } : { kind: "integer", type, value: 1n };
  const operator = { op: isFloat ? Op.FAdd : Op.Add, predicate: 0, member: 0 };
  return [{ ...node, expression: { kind: "fold", type, ...operator, operands: [node.expression, one] } }];
}

/** Every mutant of the rule's first variant. */
export function mutantsOf(rule: Rule): Mutant[] {
  const [variant] = rule.variants;
  const mutant = (kind: Mutant["kind"], change: Partial<Variant>): Mutant => ({
    kind,
    rule: { ...rule, variants: [{ ...variant, ...change }] },
  });
  return [
    ...(variant.condition ? weakened(variant.condition) : []).map((condition) =>
      mutant("dropped condition", { condition }),
    ),
    ...changed(variant.result, (node) => withFlag(node, variant)).map((result) => mutant("added flag", { result })),
    ...changed(variant.result, (node) => offByOne(node, variant)).map((result) =>
      mutant("constant off by one", { result }),
    ),
  ];
}
