// Every lane count must follow from what is matched.
import { Op } from "@dagfold/ir";
import type { Expression, Operation, Term, Variant } from "../ast.ts";
import { derivationsOf, isReshape, needsOnlyLanes, shapesOf, vectorTermsOf } from "../lanes.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import { expressionsOf, operationsOf, termsOf } from "../walk.ts";
import { type Scope, scalarShape } from "./scope.ts";

/** A new select's condition, or a new shuffle's operands, that nothing else shapes get the shape of their user. */
export function settleShapes({ shapes }: Scope, pattern: Operation, made: readonly Term[]): void {
  const operations = made.flatMap(operationsOf);
  const shaped = [
    ...termsOf(pattern),
    ...operations.filter(isReshape).flatMap((reshape) => [reshape, reshape.operands[0]]),
    ...made.flatMap(termsOf).filter((term) => term.kind === "expression" && term.length !== undefined),
  ];
  const given = [scalarShape, ...shaped.map(({ shape }) => shape)];
  for (const { op, operands, shape } of operations) {
    if (op !== Op.Select && op !== Op.ShuffleVector) continue;
    if (!given.some((other) => shapes.find(other) === shapes.find(operands[0].shape)))
      shapes.join(operands[0].shape, shape);
  }
}

/** For a variant whose types and shapes are numbered. */
export function checkLanes(variant: Variant, scope: Scope): void {
  const refuse = (node: Term | Expression | undefined, reason: string): void => {
    if (node) throw new RuleError(reason, scope.nodes.get(node) ?? 0);
  };
  refuse(
    vectorTermsOf(variant).find(({ shape }) => shape === scalarShape),
    "expected a vector, found a scalar",
  );
  const { derivations, open } = derivationsOf(variant);
  refuse(open[0], "cannot tell how many lanes this has, or of which type; annotate it, as in `(reshape:i32 x)`");
  refuse(
    derivations.filter(({ isNew }) => isNew)[ruleLimits.newTypes]?.term,
    `a replacement may make at most ${ruleLimits.newTypes} new vector types`,
  );
  const shapes = [scalarShape, ...shapesOf(variant)];
  const isAdrift = (node: Expression): boolean => node.kind === "every" && !shapes.includes(node.shape);
  refuse(
    expressionsOf(variant).find(isAdrift),
    "cannot tell over which lanes this runs; name a vector, as in `all(x, ...)`",
  );
  refuse(
    scope.laneExpressions.find((node) => !needsOnlyLanes(node, variant)),
    "a mask, a constant index or a test of lanes is made of lane numbers and integers alone",
  );
}
