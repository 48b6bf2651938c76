// Turns a plan into instructions, inside an attempt.
import { targetIntrinsicFor, targetIntrinsicType } from "../../../../../ir/assembly/model/target_intrinsics.ts";
import { INT32 } from "../../../../../ir/assembly/model/types.ts";
import { MachineOp, TARGET_INTRINSICS } from "../../../../../ir/model/target_intrinsics.ts";
import { isNotPoison, isNotUndef } from "../../../analysis/facts/mod.ts";
import { progression } from "../../../cost/shuffles/masks.ts";
import { poisonOf, smallConstant, vectorConstant, zeroOf } from "../../../graph/constants.ts";
import { isConstant, operand, opOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { floatType, integerType, isVector, lanesOf, scalarOf, vectorType, withBits } from "../../../graph/types.ts";
import { Flag, isCompareOp, isShiftOp, Node, Op, Type, TypeKind } from "../../../ir.ts";
import { begin, buildPosition, moveTo, propose } from "../../../rewrite/attempt.ts";
import { build, buildBinary, buildCast, buildCompare, buildFreeze, buildFrom } from "../../../rewrite/build.ts";
import { buildExtract, buildInsert, buildShuffle } from "../../../rewrite/build_lanes.ts";
import { Planner } from "../plan/planner.ts";
import { Lanes, Step, StepKind } from "../plan/step.ts";
import { ones } from "../terms/arithmetic.ts";
import { isSplat } from "../terms/bundle.ts";
import { Source, SourceKind, Stream, VectorSource } from "../terms/source.ts";
import { Kind } from "../terms/term.ts";
import {
  buildConcatenation,
  buildGather,
  buildMaskedLoad,
  buildRead,
  buildSlice,
  buildWrite,
  integers,
} from "./accesses.ts";
import { ScalarBuilder } from "./scalars.ts";

const BLOCK = 16;

/** Whether the step can be poison though its inputs are not. */
function makesPoison(step: Step): bool {
  if (step.kind !== StepKind.Operation) return false;
  if (isShiftOp(step.op)) return step.y !== null;
  return step.op === Op.FPToSI || step.op === Op.FPToUI || (step.flags & (Flag.NoNaNs | Flag.NoInfinities)) !== 0;
}

/** A byte shuffle keeps poison apart, and a freeze after it does not keep llc from folding a broadcast into the load. */
function freezesLate(step: Step): bool {
  return step.is(StepKind.Intrinsic, MachineOp.ShuffleBytes) && (step.x as Step).kind === StepKind.Load;
}

/** Poison is frozen where it arises, so that the ranges of the terms hold. `order` has each step after its inputs. */
function spreadDefinedness(order: Step[]): void {
  for (let index = order.length - 1; index >= 0; index--) {
    const step = order[index];
    for (let at = 0; at < 3 && step.mustBeDefined && !freezesLate(step); at++) {
      const input = step.input(at);
      if (input !== null) input.mustBeDefined = true;
    }
  }
}

class Emitter {
  private readonly scalars: ScalarBuilder;
  /** The loads of two registers, by the step for the even or the odd lanes that came first. */
  private readonly pairSteps: Step[] = [];
  private readonly pairLoads: Node[] = [];
  private readonly frozen: Map<Node, Node> = new Map<Node, Node>();

  constructor(private readonly planner: Planner) {
    this.scalars = new ScalarBuilder(planner.region.preheader);
  }

  typeFor(bits: i32, lanes: Lanes = Lanes.Integers): Type {
    const float = bits === 32 ? TypeKind.Float : TypeKind.Double;
    const lane = lanes === Lanes.Floats ? floatType(float) : integerType(lanes === Lanes.Masks ? 1 : bits);
    return vectorType(lane, this.planner.laneCount(bits));
  }

  /** The step's register, as a value of `type`. */
  value(step: Step | null, type: Type): Node {
    if (step === null) return poisonOf(type);
    const here = buildPosition();
    const isScalars = step.kind === StepKind.Scalars;
    if (step.isInvariant && !step.staysScalar) moveTo(this.planner.region.preheader);
    let node = step.node;
    if (isScalars && lanesOf(type) === step.terms.length) node = this.scalarsOf(step, type);
    else if (node === 0) node = this.emit(step);
    // A cast to narrower lanes loses nothing, so the next can start from before it.
    const isUndone =
      opOf(node) === Op.BitCast && isVector(typeOf(operand(node, 0))) && widthOf(operand(node, 0)) >= widthOf(node);
    node = buildCast(Op.BitCast, isUndone ? operand(node, 0) : node, type);
    moveTo(here);
    return node;
  }

  /** Like `value`. llc takes a constant that it can see as leave to choose other shuffles, or to expand a product. */
  private hidden(step: Step | null, type: Type): Node {
    const node = this.value(step, type);
    return step !== null && step.isInvariant && isConstant(node) ? this.hide(node) : node;
  }

  /** For the operands that only x86 needs hidden. */
  private operand(step: Step | null, type: Type): Node {
    return this.planner.hidesConstants() ? this.hidden(step, type) : this.value(step, type);
  }

  private hide(node: Node): Node {
    if (!this.frozen.has(node)) {
      const here = buildPosition();
      moveTo(this.planner.region.preheader);
      this.frozen.set(node, buildFreeze(node));
      moveTo(here);
    }
    return this.frozen.get(node);
  }

  private scalarsOf(step: Step, type: Type): Node {
    if (step.node !== 0 && typeOf(step.node) === type && !step.staysScalar) return step.node;
    const isSplatOnMve =
      this.planner.hasScalarOperands() && isSplat(step.terms) && step.terms[0].kind !== Kind.Constant;
    if (!isSplatOnMve) step.node = this.scalars.vector(step.terms, type);
    else {
      const scalar = this.scalars.lane(step.terms[0], scalarOf(type), step.mustBeDefined);
      // llc moves a splat of lane 0 to its users, and takes it from a scalar register.
      const lane = step.staysScalar ? 0 : 1;
      step.node = buildShuffle(buildInsert(poisonOf(type), scalar, lane), 0, progression(lanesOf(type), lane, 0));
    }
    return step.node;
  }

  emit(step: Step): Node {
    const node = this.build(step);
    const isSource =
      step.kind === StepKind.Gather || step.kind === StepKind.MaskedLoad || step.kind === StepKind.LoadPairs;
    const needsFreeze = step.mustBeDefined && (isSource || makesPoison(step) || freezesLate(step));
    const isRepeated = this.planner.repeatsValues && !step.mustBeDefined && step.source !== null && step.x === null;
    step.node = needsFreeze || isRepeated ? buildFreeze(node) : node;
    return step.node;
  }

  private read(step: Step, position: i32, type: Type): Node {
    const source = step.source as Source;
    const node = buildRead(source, position, type);
    const vector = source.kind === SourceKind.Vector ? (source as VectorSource).vector : 0;
    return step.mustBeDefined && (vector === 0 || !isNotPoison(vector) || !isNotUndef(vector))
      ? buildFreeze(node)
      : node;
  }

  private load(step: Step): Node {
    const total = this.planner.registerBytes;
    const positions = step.numbers;
    const type = integers(step.size, 8);
    const windows: Node[] = [];
    const mask = new Array<i32>(total);
    const isBroadcast =
      positions[0] === positions[positions.length - 1] && positions[0] === positions[positions.length >> 1];
    const count = isBroadcast ? 1 : positions.length;
    for (let index = 0; index < count; index++) windows.push(this.read(step, positions[index], type));
    if (step.size === total) return windows[0];
    if (positions.length === 1) {
      for (let at = 0; at < total; at++) mask[at] = min(at, step.size);
      return buildShuffle(windows[0], zeroOf(type), mask);
    }
    if (!isBroadcast && step.size === BLOCK) return buildConcatenation(windows);
    for (let at = 0; at < total; at++) mask[at] = (isBroadcast ? 0 : (at / BLOCK) * step.size) + (at % step.size);
    return buildShuffle(buildConcatenation(windows), 0, mask);
  }

  forgetPairs(): void {
    this.pairSteps.length = 0;
    this.pairLoads.length = 0;
  }

  private loadPairs(step: Step): Node {
    const count = this.planner.laneCount(step.bits);
    let index = 0;
    while (index < this.pairSteps.length && !isSamePair(this.pairSteps[index], step)) index++;
    if (index === this.pairSteps.length) {
      this.pairSteps.push(step);
      this.pairLoads.push(buildRead(step.source as Source, step.numbers[0], integers(2 * count, step.bits)));
    }
    return buildShuffle(this.pairLoads[index], 0, progression(count, step.detail, 2));
  }

  private operation(step: Step): Node {
    const op = step.op;
    const type = this.typeFor(step.bits, step.lanes);
    if (op === Op.Select) {
      const condition = this.value(step.x, withBits(type, 1));
      return build(op, type, condition, this.value(step.y, type), this.value(step.z, type), step.flags);
    }
    const x = this.value(step.x, type);
    if (op === Op.Abs) return build(op, type, x, smallConstant(integerType(1), 0));
    if (isShiftOp(op) && step.y === null) return buildBinary(op, x, smallConstant(type, step.detail));
    if (op === Op.SIToFP || op === Op.UIToFP) return build(op, this.typeFor(step.bits, Lanes.Floats), x);
    if (op === Op.FPToSI || op === Op.FPToUI || op === Op.FPToSISat || op === Op.SExt)
      return build(op, this.typeFor(step.bits), x);
    const y = step.y === null ? 0 : hidesConstant(step) ? this.operand(step.y, type) : this.value(step.y, type);
    if (isCompareOp(op)) return buildCompare(step.detail, x, y, step.flags);
    return build(op, type, x, y, step.z === null ? 0 : this.value(step.z, type), step.flags);
  }

  /**
   * On MVE, llc deals the lanes before a product and after it. An operation on two such results keeps it from seeing that
   * this cancels, and an idle `or` keeps it from dealing. After an extension, though, only the dealing saves the product's form.
   */
  private needsGuard(step: Step, factor: Node): bool {
    if (step.kind !== StepKind.MultiplyHigh || this.planner.hidesConstants()) return false;
    const user = step.user;
    const unfrozen = opOf(factor) === Op.Freeze ? operand(factor, 0) : factor;
    return (user === null || user.kind !== StepKind.Shuffle) && opOf(unfrozen) !== extensionOf(step);
  }

  /** For lanes with room for the sum. On MVE, llc misses the widened form of small operands, and moves each lane alone. */
  private averageInLanes(step: Step): Node {
    const type = this.typeFor(step.bits);
    const sum = buildBinary(Op.Add, this.value(step.x, type), this.value(step.y, type));
    const rounded = buildBinary(Op.Add, sum, smallConstant(type, step.detail));
    return buildBinary(step.isSigned ? Op.AShr : Op.LShr, rounded, smallConstant(type, 1));
  }

  /** llc finds these three in lanes of twice the width. */
  private widened(step: Step): Node {
    const type = this.typeFor(step.bits);
    const narrowX = this.value(step.x, type);
    const narrowY = step.kind === StepKind.MultiplyHigh ? this.hidden(step.y, type) : this.value(step.y, type);
    const wide = withBits(type, 2 * step.bits);
    const x = buildCast(extensionOf(step), narrowX, wide);
    const y = buildCast(extensionOf(step), narrowY, wide);
    if (step.kind === StepKind.AbsoluteDifference) {
      const distance = build(Op.Abs, wide, buildBinary(Op.Sub, x, y), smallConstant(integerType(1), 0));
      return buildCast(Op.Trunc, distance, type);
    }
    const isAverage = step.kind === StepKind.Average;
    const exact = isAverage
      ? buildBinary(Op.Add, buildBinary(Op.Add, x, smallConstant(wide, step.detail)), y)
      : buildBinary(Op.Mul, x, y);
    const high = buildBinary(Op.LShr, exact, smallConstant(wide, isAverage ? 1 : step.bits));
    const guarded = this.needsGuard(step, narrowX)
      ? buildBinary(Op.Or, high, smallConstant(wide, ~ones(step.bits)))
      : high;
    return buildCast(Op.Trunc, guarded, type);
  }

  /** Of a shuffle, llc would make an extract and an unpack. Of indices that it cannot see, it makes one permute. */
  private lowWords(step: Step): Node {
    const x = this.value(step.x, this.typeFor(32));
    const type = integers(step.numbers.length, 32);
    const indices = this.hide(
      vectorConstant(
        type,
        step.numbers.map<Node>((word: i32) => smallConstant(INT32, word)),
      ),
    );
    let words = poisonOf(type);
    for (let lane = 0; lane < step.numbers.length; lane++)
      words = buildInsert(words, build(Op.ExtractElement, INT32, x, buildExtract(indices, lane)), lane);
    return buildShuffle(words, 0, progression(lanesOf(typeOf(x)), 0, 1));
  }

  private intrinsic(step: Step): Node {
    const row = targetIntrinsicFor(step.op, 8 * this.planner.registerBytes, step.bits);
    const operands: Node[] = [];
    for (let position = 1, vectors = 0, immediates = 0; position < TARGET_INTRINSICS[row].laneBits.length; position++) {
      const type = targetIntrinsicType(row, position);
      operands.push(
        type === INT32 ? smallConstant(type, step.numbers[immediates++]) : this.operand(step.input(vectors++), type),
      );
    }
    return buildFrom(Op.TargetIntrinsic, targetIntrinsicType(row, 0), operands, 0, row);
  }

  private build(step: Step): Node {
    const type = this.typeFor(step.bits);
    const count = lanesOf(type);
    switch (step.kind) {
      case StepKind.Scalars:
        return this.scalars.vector(step.terms, type);
      case StepKind.Load:
        return this.load(step);
      case StepKind.ExtendingLoad:
        return buildCast(extensionOf(step), this.read(step, step.numbers[0], integers(count, 8 * step.size)), type);
      case StepKind.MaskedLoad:
        return buildMaskedLoad(step.source as Stream, step.numbers[0], step.size);
      case StepKind.LoadPairs:
        return this.loadPairs(step);
      case StepKind.Gather:
        return buildCast(extensionOf(step), buildGather(step.source as Stream, step.numbers, step.size), type);
      case StepKind.Operation:
        return this.operation(step);
      case StepKind.AverageInLanes:
        return this.averageInLanes(step);
      case StepKind.Average:
      case StepKind.MultiplyHigh:
      case StepKind.AbsoluteDifference:
        return this.widened(step);
      case StepKind.Extend: {
        const halves = this.value(step.x, this.typeFor(step.bits >> 1));
        return buildCast(extensionOf(step), buildShuffle(halves, 0, progression(count, step.detail, 2)), type);
      }
      case StepKind.Intrinsic:
        return this.intrinsic(step);
      case StepKind.LowWords:
        return this.lowWords(step);
      case StepKind.Shuffle:
        return buildShuffle(this.operand(step.x, type), this.operand(step.y, type), step.numbers);
      default:
        return buildWrite(step, this.value(step.x, type), this.value(step.y, type));
    }
  }
}

/** A mask stays in sight where llc can merge it with a shift before it or, as a blend, with an `or` after it. */
function hidesConstant(step: Step): bool {
  if (step.op !== Op.And) return step.op === Op.Xor || (step.op === Op.Mul && step.bits === 16);
  const user = step.user;
  return (step.x as Step).kind !== StepKind.Operation && (user === null || !user.is(StepKind.Operation, Op.Or));
}

function extensionOf(step: Step): Op {
  return step.isSigned ? Op.SExt : Op.ZExt;
}

function isSamePair(first: Step, second: Step): bool {
  return first.source === second.source && first.bits === second.bits && first.numbers[0] === second.numbers[0];
}

/** Those that an output needs only after their memory may have changed come just before that. */
function emitEarlyLoads(emitter: Emitter, planner: Planner, order: Step[]): void {
  for (let output = 0, index = 0; output < planner.results.length; output++) {
    let end = index;
    for (let at = 0; at < planner.results[output].length; at++)
      end = max(end, order.indexOf(planner.results[output][at]) + 1);
    for (; index < end; index++) {
      const source = order[index].source;
      if (source === null || source.kind !== SourceKind.Memory) continue;
      if ((source as Stream).deadlinePlace > planner.region.outputs[output].place) continue;
      moveTo((source as Stream).deadline);
      emitter.emit(order[index]);
    }
  }
  // An output that comes before such a load cannot have its other half.
  emitter.forgetPairs();
}

/** Opens an attempt that replaces the region. `order` is that of `neededSteps`, and has been priced. */
export function proposePlan(planner: Planner, order: Step[]): void {
  const region = planner.region;
  const emitter = new Emitter(planner);
  spreadDefinedness(order);
  begin(region.outputs[0].node);
  emitEarlyLoads(emitter, planner, order);
  for (let index = 0; index < region.outputs.length; index++) {
    const output = region.outputs[index];
    const steps = planner.results[index];
    const registers: Node[] = [];
    moveTo(output.node);
    for (let at = 0; at < steps.length; at++) {
      if (output.stream !== null) emitter.emit(steps[at]);
      else registers.push(emitter.value(steps[at], emitter.typeFor(output.laneBits)));
    }
    if (output.stream !== null) continue;
    const type = typeOf(output.node);
    const vector = buildSlice(buildConcatenation(registers), 0, lanesOf(type));
    propose(output.node, buildCast(output.laneBits > output.bits ? Op.Trunc : Op.BitCast, vector, type));
  }
  for (let index = 0; index < region.stores.length; index++) propose(region.stores[index], 0);
}
