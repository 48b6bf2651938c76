// What a variant does with lanes.
import { Family, inFamily, isReductionOp, Op } from "@dagfold/ir";
import type { ConstantTerm, Expression, LaneNumber, Operator, Term, Variant } from "./ast.ts";
import { expressionsOf, operationsOf, termsOf } from "./walk.ts";

const laneNumberKinds: readonly string[] = [
  "lane",
  "lane-count",
  "lane-index",
  "mask-entry",
  "every",
  "is-undefined",
  "undefined",
  "no-repeats",
  "big-endian",
] satisfies LaneNumber["kind"][];

export function isLaneNumber(expression: Expression): expression is LaneNumber {
  return laneNumberKinds.includes(expression.kind);
}

/** Whether a node can be computed from its operands once the lane numbers are known, at any types. */
export function needsOnlyLanes(node: Expression, { types }: Variant): boolean {
  const isPlain = isLaneNumber(node) || ["integer", "fold", "choice", "resize"].includes(node.kind);
  return isPlain && types[node.type].bits !== undefined && types[node.type].floatKind === undefined;
}

export function isReshape({ op, member }: Operator): boolean {
  return op === Op.BitCast && member === 1;
}

export function isTypedGep({ op, member }: Operator): boolean {
  return op === Op.GetElementPtr && member === 1;
}

export function movesLanes(operator: Operator): boolean {
  const { op } = operator;
  return inFamily(op, Family.LaneMove) || isReductionOp(op) || op === Op.VectorReverse || isReshape(operator);
}

/** Whether the variant speaks of whole vectors, and not of any one lane. */
export function isAboutVectors(variant: Variant): boolean {
  return (
    [variant.pattern, variant.result].flatMap(operationsOf).some(movesLanes) ||
    expressionsOf(variant).some(isLaneNumber)
  );
}

/** Ascending. */
export function shapesOf({ pattern, result }: Variant): number[] {
  return [...new Set([pattern, result].flatMap(termsOf).map(({ shape }) => shape))].sort((left, right) => left - right);
}

/** The terms that an instruction needs to be vectors. */
export function vectorTermsOf({ pattern, result }: Variant): Term[] {
  return [pattern, result].flatMap(operationsOf).flatMap((operation) => {
    if (!movesLanes(operation) || isReshape(operation)) return [];
    const vector = operation.operands.at(isReductionOp(operation.op) ? -1 : 0) as Term;
    return operation.op === Op.ShuffleVector ? [vector, operation] : [vector];
  });
}

/** The masks and constant indices that the left side binds. */
export function laneNamesOf({ pattern }: Variant): Map<string, ConstantTerm> {
  return new Map(
    termsOf(pattern).flatMap((term) =>
      term.kind === "expression" && term.role && "name" in term.expression ? [[term.expression.name, term]] : [],
    ),
  );
}

/** How a type or a shape that the left side does not have follows from those that are known, or must agree with them. */
export type Derivation =
  | { readonly kind: "length"; readonly term: Term; readonly length: number; readonly isNew: boolean }
  /** `term` has as many bits in all as `known`. Its lanes are integers if its type is what is new. */
  | { readonly kind: "size"; readonly term: Term; readonly known: Term; readonly isNew: "type" | "shape" | false };

/** In an order in which each needs only what is known by then. `open` are the terms whose type or shape stays unknown. */
export function derivationsOf(variant: Variant): { derivations: Derivation[]; open: Term[] } {
  const matched = termsOf(variant.pattern);
  const made = termsOf(variant.result);
  const shapes = new Set([0, ...matched.map(({ shape }) => shape)]);
  const types = new Set(matched.map(({ type }) => type));
  const isGiven = (type: number): boolean => types.has(type) || variant.types[type].bits !== undefined;
  const hasType = ({ type }: Term): boolean =>
    isGiven(type) ||
    variant.constraints.some(
      (each) =>
        each.kind === "same-width" && [each.type, each.other].includes(type) && [each.type, each.other].some(isGiven),
    );
  const isKnown = (term: Term): boolean => hasType(term) && shapes.has(term.shape);
  const derivations: Derivation[] = [];
  for (const term of [...matched, ...made]) {
    if (term.kind !== "expression" || term.length === undefined) continue;
    derivations.push({ kind: "length", term, length: term.length, isNew: !shapes.has(term.shape) });
    shapes.add(term.shape);
  }
  const waiting = new Set(operationsOf(variant.result).filter(isReshape));
  for (let round = waiting.size; round > 0; round--) {
    for (const reshape of waiting) {
      const [known, term] = isKnown(reshape) ? [reshape, reshape.operands[0]] : [reshape.operands[0], reshape];
      if (!isKnown(known) || !(hasType(term) || shapes.has(term.shape))) continue;
      derivations.push({ kind: "size", term, known, isNew: !isKnown(term) && (hasType(term) ? "shape" : "type") });
      if (!hasType(term)) types.add(term.type);
      shapes.add(term.shape);
      waiting.delete(reshape);
    }
  }
  return { derivations, open: made.filter((term) => !isKnown(term)) };
}
