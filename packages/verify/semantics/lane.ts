// What rules and functions both compute with: one scalar, or one lane of a vector.
import type { Flag, Op } from "@dagfold/ir";
import { all, and, eq, implies, ite, not, or } from "../smt/logic.ts";
import { constant, FALSE, type Term, TRUE } from "../smt/term.ts";
import type { FloatFormat } from "./float_format.ts";
import { chooseProvenance, type Provenance, provenanceRefines, sameProvenance } from "./provenance.ts";

export interface Lane {
  /** They mean nothing where the lane is poison. */
  bits: Term;
  poison: Term;
  /** Of a float: equal to `bits`, or both are NaN. It does not follow the choice of a NaN's sign and payload. */
  numeric?: Term;
  /** Of a pointer. */
  provenance?: Provenance;
  /** It is a byte of memory. One with no provenance may be part of any pointer of the caller's, so it must gain none. */
  isInMemory?: boolean;
}

export interface LaneType {
  width: number;
  float?: FloatFormat;
  pointer?: boolean;
}

export interface LaneOperation {
  op: Op;
  predicate: number;
  /** Of an intrinsic that returns a pair, the member to compute. */
  member: number;
  has(flag: Flag): Term;
  /** Its result is the one that is compared. This only guides the search for a proof. */
  isRoot?: boolean;
  operandTypes: readonly LaneType[];
  type: LaneType;
}

export interface ChoiceHints {
  /** Elsewhere the choice is zero. */
  when?: Term;
  /** A choice that leads to a wanted result. By default, that result itself. */
  toward?(wanted: Term): Term | undefined;
}

/** Settles what LLVM leaves open. */
export interface Chooser {
  /** Any value. Choices with one `key` are likely to be made alike in two programs that agree. */
  choose(key: string, width: number, hints?: ChoiceHints): Term;
  /** Notes that the terms allow more than LLVM does, so a counterexample may be a false one. */
  approximate(reason: string): void;
}

/** Something that the model does not cover. The verdict is undecided. */
export class NotModelled extends Error {}

export function defined(bits: Term): Lane {
  return { bits, poison: FALSE };
}

export function poisonLane(width: number): Lane {
  return { bits: constant(width, 0), poison: TRUE };
}

export function poisonIf(lane: Lane, condition: Term): Lane {
  return { ...lane, poison: or(lane.poison, condition) };
}

export function chooseLane(condition: Term, yes: Lane, no: Lane): Lane {
  if (condition === TRUE) return yes;
  if (condition === FALSE) return no;
  const lane: Lane = { bits: ite(condition, yes.bits, no.bits), poison: ite(condition, yes.poison, no.poison) };
  if (yes.numeric || no.numeric) lane.numeric = ite(condition, yes.numeric ?? yes.bits, no.numeric ?? no.bits);
  if (yes.provenance || no.provenance) lane.provenance = chooseProvenance(condition, yes.provenance, no.provenance);
  return lane;
}

/** The ways in which `target` can fail to refine `source`. They are kept apart, since each is easier to rule out. */
export function mismatches(source: Lane, target: Lane): Term[] {
  const keeps = source.isInMemory ? sameProvenance : provenanceRefines;
  const same = all([eq(source.bits, target.bits), keeps(source.provenance, target.provenance)]);
  return [and(not(source.poison), not(same)), not(implies(target.poison, source.poison))];
}

/** Text that is equal for equal lanes. */
export function laneKey({ bits, poison, provenance }: Lane): string {
  return [bits, poison, ...Object.values(provenance ?? {})].map(({ id }) => id).join();
}
