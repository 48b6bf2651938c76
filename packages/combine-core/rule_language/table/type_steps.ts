// The tests of types and shapes that a variant needs, beyond what valid IR of its form guarantees.

import { Op, Predicate } from "@dagfold/ir";
import type { LaneClass, LaneType, TypeConstraint } from "../ast.ts";
import { isScalarOperand, signatureOf } from "../check/signatures.ts";
import { anyType, integerType, numberType, Partition } from "../check/type_solver.ts";
import { movesLanes } from "../lanes.ts";
import { Code, Key, LaneClassBit, Step, TypeSource } from "./format.ts";
import type { Slots } from "./slots.ts";

const classBits = {
  integer: LaneClassBit.Integer,
  float: LaneClassBit.Float,
  pointer: LaneClassBit.Pointer,
  other: LaneClassBit.Other,
};

function classWord(classes: readonly LaneClass[]): number {
  return classes.reduce((word, laneClass) => word | classBits[laneClass], 0);
}

/** Each step is one array of words. `derivations` find new types, which the constraints may speak of. */
export function typeSteps(slots: Slots, derivations: number[][]): number[][] {
  const guarantees = new Guarantees(slots);
  return [
    ...laneSteps(slots, guarantees),
    ...shapeSteps(slots, guarantees),
    ...derivations,
    ...constraintSteps(slots, guarantees),
  ];
}

/** What follows from the opcodes and the repeated names alone. */
class Guarantees {
  readonly sameType = new Partition();
  readonly sameShape = new Partition();
  readonly scalarSlots: number[] = [];
  /** Pairs of slots whose widths an opcode orders. */
  readonly narrower: [number, number][] = [];
  private readonly laneTypes: [number, LaneType][] = [];

  constructor(slots: Slots) {
    for (const [slot, key] of slots.keys.entries()) {
      this.sameType.add();
      this.sameShape.add();
      if (key >= Key.Number && key <= Key.AllOnes)
        this.laneTypes.push([slot, key === Key.Number ? numberType : integerType]);
      if (key < Key.Same || key >= Key.Number) continue;
      this.sameType.join(slot, key - Key.Same);
      this.sameShape.join(slot, key - Key.Same);
    }
    for (const [slot, operands] of slots.operands) {
      const term = slots.terms[slot];
      if (term.kind === "operation" && !movesLanes(term)) this.addOperation(term.op, term.member, [...operands, slot]);
    }
  }

  /** `parts` are the slots of the operands, then that of the result. */
  private addOperation(op: Op, member: number, parts: number[]): void {
    const { variables, laneTypes, relation } = signatureOf(op, member);
    const result = parts[parts.length - 1];
    for (const [index, slot] of parts.entries()) {
      this.sameType.join(slot, parts[variables.indexOf(variables[index])]);
      this.laneTypes.push([slot, laneTypes[index]]);
      if (slot !== result && isScalarOperand(op, index)) this.scalarSlots.push(slot);
      else if (op !== Op.Select || index > 0) this.sameShape.join(slot, result);
    }
    if (relation === "narrower") this.narrower.push([parts[0], result]);
    if (relation === "wider") this.narrower.push([result, parts[0]]);
  }

  typesOf(slot: number): LaneType[] {
    const group = this.sameType.find(slot);
    return this.laneTypes.filter(([other]) => this.sameType.find(other) === group).map(([, type]) => type);
  }
}

function laneSteps(slots: Slots, guarantees: Guarantees): number[][] {
  const steps: number[][] = [];
  for (const [slot, term] of slots.terms.entries()) {
    const { type } = term;
    if (guarantees.sameType.find(slot) !== slot || (term.kind === "expression" && term.role)) continue;
    const wanted = slots.variant.types[type];
    const given = guarantees.typesOf(slot);
    const isFirst = slots.withType(type) === slot;
    if (wanted.bits !== undefined ? !given.some(({ bits }) => bits === wanted.bits) : !isFirst) {
      steps.push([Step.HasType, slot, slots.typeWord(type)]);
    } else if (wanted.bits === undefined) {
      const possible = given.reduce((word, { classes }) => word & classWord(classes), classWord(anyType.classes));
      if (possible & ~classWord(wanted.classes)) steps.push([Step.HasClass, slot, classWord(wanted.classes)]);
    }
    if (isFirst && classWord(wanted.classes) === LaneClassBit.Float) steps.push([Step.IsPlainFloat, slot]);
  }
  return steps;
}

function shapeSteps(slots: Slots, { sameShape, scalarSlots }: Guarantees): number[][] {
  return slots.terms.flatMap(({ shape }, slot) => {
    const first = slots.withShape(shape);
    if (sameShape.find(slot) !== slot || first === slot) return [];
    if (first >= 0) return [[Step.SameShape, slot, first]];
    return scalarSlots.some((scalar) => sameShape.find(scalar) === slot) ? [] : [[Step.IsScalar, slot]];
  });
}

function constraintSteps(slots: Slots, { narrower }: Guarantees): number[][] {
  const isGuaranteed = (constraint: TypeConstraint) =>
    constraint.kind === "narrower" &&
    narrower.some(
      ([low, high]) => slots.terms[low].type === constraint.type && slots.terms[high].type === constraint.other,
    );
  return slots.variant.constraints
    .filter((constraint) => !isGuaranteed(constraint))
    .map((constraint) => [Step.Holds, ...constraintCode(constraint, slots)]);
}

function constraintCode(constraint: TypeConstraint, slots: Slots): number[] {
  const compare = (predicate: Predicate) => [Code.Compare, predicate, 4 * 32 + TypeSource.Integer];
  const width = (type: number) => [Code.Width, slots.typeWord(type)];
  if ("other" in constraint) {
    const predicate = constraint.kind === "narrower" ? Predicate.Ult : Predicate.Eq;
    return [...compare(predicate), ...width(constraint.type), ...width(constraint.other)];
  }
  const operands = [...width(constraint.type), Code.Integer, constraint.bits];
  if (constraint.kind === "at-least") return [...compare(Predicate.Uge), ...operands];
  return [...compare(Predicate.Eq), Code.Binary, Op.URem, ...operands, Code.Integer, 0];
}
