// The steps of a variant that is about whole vectors, and those that fill extra slots.
import { Op, Predicate, Since } from "@dagfold/ir";
import type { Expression, Term } from "../ast.ts";
import { isAboutVectors, vectorTermsOf } from "../lanes.ts";
import { expressionsOf, operationsOf, termsOf } from "../walk.ts";
import { expressionCode } from "./expression_code.ts";
import { Code, Derived, Step, TypeSource } from "./format.ts";
import { resultCode } from "./result_code.ts";
import type { Slots } from "./slots.ts";

/** Whether the value depends on how many lanes there are, which a scalable vector does not tell. */
function needsLength(node: Expression): boolean {
  return (
    ["lane", "lane-count", "no-repeats"].includes(node.kind) || (node.kind === "mask-entry" && node.index !== undefined)
  );
}

export function vectorSteps(slots: Slots): number[][] {
  const { variant, terms } = slots;
  if (!isAboutVectors(variant)) return [];
  const slotsOf = (shaped: readonly Term[]): number[] =>
    [...new Set(shaped.map(({ shape }) => slots.withShape(shape)))].filter((slot) => slot >= 0 && slot < terms.length);
  const isOfFixedLength = slots.derivations.length > 0 || expressionsOf(variant).some(needsLength);
  const operandSteps = [...slots.operands].flatMap(([slot, operands]) => {
    const last = operands[operands.length - 1];
    const term = terms[last];
    if (term.kind !== "expression" || !term.role) return [];
    return [term.role === "mask" ? [Step.IsMask, last] : [Step.HasLaneIndex, slot]];
  });
  return [
    ...(operationsOf(variant.result).some(({ shape, operands }) => shape !== 0 || operands[0].shape !== 0)
      ? [[Step.MayMakeVectors]]
      : []),
    [Step.IsUniform],
    ...slotsOf(vectorTermsOf(variant)).map((slot) => [Step.IsVector, slot]),
    ...slotsOf(isOfFixedLength ? terms : []).map((slot) => [Step.IsFixed, slot]),
    ...operandSteps,
    // In a mask, a byte order that has no value would make a poison lane, and not stop the rule.
    ...(expressionsOf(variant).some(({ kind }) => kind === "big-endian") ? [[Step.HasLayout]] : []),
  ];
}

const releases = new Map([
  [Op.VectorReverse, Since.VectorReverse],
  [Op.PtrToAddr, Since.Newest],
]);

/** An instruction that the left side has is one that the input's release has. */
export function releaseSteps({ variant: { pattern, result } }: Slots): number[][] {
  const has = (side: Term, op: Op): boolean => operationsOf(side).some((operation) => operation.op === op);
  return [...releases].flatMap(([op, release]) =>
    has(result, op) && !has(pattern, op) ? [[Step.HasRelease, release]] : [],
  );
}

/** The steps that find the types that only the right side has, or see that they agree. */
export function derivationSteps(slots: Slots): number[][] {
  const vectors = vectorTermsOf(slots.variant).map(({ shape }) => shape);
  return slots.derivations.map((derivation) => {
    const { term, isNew } = derivation;
    const extra = slots.terms.length + slots.extras.indexOf(term);
    if (derivation.kind === "length") {
      if (isNew) return [Step.NewLength, extra, derivation.length];
      const count = expressionCode({ kind: "lane-count", type: 0, shape: term.shape }, slots);
      return [
        Step.Holds,
        Code.Compare,
        Predicate.Eq,
        4 * 32 + TypeSource.Integer,
        ...count,
        Code.Integer,
        derivation.length,
      ];
    }
    const head = [Step.SameSize, slots.typeWord(derivation.known.type), slots.withShape(derivation.known.shape)];
    if (isNew === "type") return [...head, Derived.Integers, slots.withShape(term.shape), extra];
    if (!isNew) return [...head, Derived.Nothing, slots.typeWord(term.type), slots.withShape(term.shape)];
    return [
      ...head,
      vectors.includes(term.shape) ? Derived.VectorLanes : Derived.Lanes,
      slots.typeWord(term.type),
      extra,
    ];
  });
}

/** The steps that build what facts are asked about. */
export function questionSteps(slots: Slots): number[][] {
  return slots.questions.flatMap(({ name, type, shape, term }) => {
    const computed = term as Term;
    // Folding a constant would pick a value for its undef lanes, and a fact holds for every choice.
    const operands = termsOf(computed).flatMap((each) =>
      each.kind === "value" ? [[Step.HasNoUndefLane, slots.named(each.name)]] : [],
    );
    return [
      ...operands,
      [
        Step.Ask,
        slots.named(name),
        slots.typeWord(type),
        slots.withShape(shape),
        ...resultCode(computed, computed, slots),
      ],
    ];
  });
}
