// Instructions whose lanes do not depend on each other.
import { Flag, isDivisionOp, NodeField, Op, opName, returnsPair, Trait, TypeKind } from "@dagfold/ir";
import { divisionFault, integerMeanings } from "../semantics/integer.ts";
import { type Lane, type LaneOperation, type LaneType, laneKey, NotModelled } from "../semantics/lane.ts";
import { operate } from "../semantics/operate.ts";
import { offsetPointer, type Step } from "../semantics/pointer.ts";
import { add } from "../smt/arithmetic.ts";
import { concat } from "../smt/bits.ts";
import { and } from "../smt/logic.ts";
import { constant, isConstant, type Term, truth } from "../smt/term.ts";
import { flagsOf, WRAP_FLAGS } from "./flags.ts";
import type { Frame } from "./frame.ts";
import { derive, exposed, fixedValue, laneType, type Value } from "./value.ts";

const EXPOSING: readonly Op[] = [Op.ICmp, Op.PtrToInt, Op.PtrToAddr, Op.PtrMask];
/** Of the operations on no float, these too are defined on all operands. `smul.fix`, say, is not. */
const TOTAL: readonly Op[] = [Op.IntToPtr, Op.PtrMask, Op.SMulFixSat, Op.UMulFixSat];
/** These only move bits, whatever the floating-point environment. */
export const BIT_MOVES: readonly Op[] = [Op.FNeg, Op.FAbs, Op.CopySign, Op.Select, Op.Freeze, Op.BitCast];

/** A number gives the same float however far it was extended, and the solver need not find that out. */
function withoutExtension(op: Op, bits: Term): { op: Op; bits: Term } | undefined {
  const [first, ...rest] = bits.operands;
  if (bits.kind === "sext" && op === Op.SIToFP) return { op, bits: first };
  const isZeroExtended = bits.kind === "concat" && isConstant(first) && first.value === 0n;
  return isZeroExtended ? { op: Op.UIToFP, bits: concat(rest) } : undefined;
}

/** Computes `op` with the node's flags. Equal operands give the same lane, so a choice is made once and not at each use. */
export function laneFunction(
  frame: Frame,
  node: number,
  op: Op,
): (operands: Lane[], types: LaneType[], member?: number) => Lane {
  const { body, execution, world } = frame;
  const known = new Map<string, Lane>();
  return (operands, [type, ...operandTypes], member = 0) => {
    const isInexact = body.traits & (Trait.StrictFloat | Trait.FlushesDenormals) && !BIT_MOVES.includes(op);
    const hasFloat = type.float || operandTypes[0].float;
    if (isInexact && hasFloat) throw new NotModelled("strictfp and denormal modes");
    if (EXPOSING.includes(op)) operands.forEach(exposed);
    const predicate = body.field(node, NodeField.A);
    const narrow =
      (op === Op.SIToFP || op === Op.UIToFP) && !(body.flags(node) & Flag.NonNegative)
        ? withoutExtension(op, operands[0].bits)
        : undefined;
    const operation: LaneOperation = { op, predicate, member, has: flagsOf(frame, node), operandTypes, type };
    const key = `${member} ${operands.map(laneKey).join(" ")}`;
    const flags = hasFloat && !BIT_MOVES.includes(op) ? frame.flags(node) : 0;
    const isSource = execution.role.against !== undefined;
    const compute = (): Lane =>
      narrow
        ? operate(
            { ...operation, op: narrow.op, operandTypes: [{ width: narrow.bits.width }] },
            [{ ...operands[0], bits: narrow.bits }],
            execution,
          )
        : operate(operation, operands, execution);
    let lane = known.get(key) ?? world.rewriteErrors.add(compute(), { type, flags, isSource });
    // As a sum, an index keeps its distance from its neighbours in plain sight.
    if (op === Op.Or && body.flags(node) & Flag.Disjoint && isConstant(operands[1].bits))
      lane = { ...lane, bits: add(operands[0].bits, operands[1].bits) };
    known.set(key, lane);
    return lane;
  };
}

export function laneWise(frame: Frame, node: number, values: Value[]): Value {
  const { body, execution } = frame;
  const op = body.op(node);
  const types = frame.lanesOf(node);
  const shapes = body.operandsOf(node).map((operand) => frame.lanesOf(operand));
  const hasFloat = types[0]?.float || shapes[0][0]?.float;
  if (!(hasFloat || integerMeanings[op] || BIT_MOVES.includes(op) || TOTAL.includes(op)))
    throw new NotModelled(opName(op));
  const count = returnsPair(op) ? types.length / 2 : types.length;
  const functions: ReturnType<typeof laneFunction>[] = [];
  // A scalar operand of a vector instruction serves every lane.
  const placesOf = (lane: number): number[] => shapes.map((shape) => (shape.length > 1 ? lane % count : 0));
  const value = derive(execution, values, (uses, lane) => {
    const places = placesOf(lane);
    functions[lane] ??= laneFunction(frame, node, op);
    const operands = uses.map((use, index) => use(places[index]));
    const operandTypes = shapes.map((shape, index) => shape[places[index]]);
    return functions[lane](operands, [types[lane], ...operandTypes], Math.floor(lane / count));
  });
  if (isDivisionOp(op)) {
    for (const lane of types.keys()) {
      const operands = execution.evaluate(() => values.map((operand) => operand()(lane)));
      execution.fault(
        and(frame.reached, divisionFault(op, operands)),
        `${frame.describe(node)} divides by zero or overflows`,
      );
    }
  }
  if (op !== Op.Freeze) return value;
  const use = value();
  return fixedValue(execution.evaluate(() => types.map((_, lane) => execution.freeze(() => use(lane)))));
}

export function elementPointer(frame: Frame, node: number, values: Value[]): Value {
  const { body, types } = frame;
  const operands = body.operandsOf(node);
  const { width } = laneType(types, body.type(node));
  const known = (bytes: number): bigint => {
    if (bytes < 0 || bytes >= 2 ** (width - 1)) throw new NotModelled("a getelementptr over a type of unknown size");
    return BigInt(bytes);
  };
  let type = body.field(node, NodeField.A);
  const plan = operands.slice(1).map((index, position): Step | bigint => {
    if (position > 0 && types.kind(type) === TypeKind.Struct) {
      if (body.op(index) !== Op.Int) throw new NotModelled("a struct index that is no plain number");
      const offset = known(types.memberOffset(type, Number(body.bits(index))));
      type = types.member(type, Number(body.bits(index)));
      return { index: { bits: constant(width, offset), poison: truth(false) }, scale: 1n };
    }
    if (position > 0 && types.isVector(type)) throw new NotModelled("a getelementptr into a vector");
    if (position > 0) type = types.element(type);
    return known(types.allocSize(type));
  });
  const has = flagsOf(frame, node);
  const onlyWraps = (body.flags(node) & WRAP_FLAGS) !== 0 && (body.flags(node) & Flag.InBounds) === 0;
  return derive(frame.execution, values, (uses, lane) => {
    const operand = (index: number): Lane => uses[index](types.isVector(body.type(operands[index])) ? lane : 0);
    const base = onlyWraps ? exposed(operand(0)) : operand(0);
    const steps = plan.map((step, index) =>
      typeof step === "bigint" ? { index: operand(index + 1), scale: step } : step,
    );
    return offsetPointer(base, steps, { has });
  });
}
