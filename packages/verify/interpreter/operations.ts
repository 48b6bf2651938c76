// The meaning of each instruction that computes a value from its operands alone.

import { Flag, isDivisionOp, isReductionOp, Op, opName, returnsPair, TypeKind } from "@dagfold/ir";
import { addressLane, type BoundsOf } from "./address.ts";
import type { Choices } from "./choices.ts";
import { fastMathLane, floatLane } from "./float_lanes.ts";
import { integerLane, overflowLanes } from "./integer_lanes.ts";
import { type Representation, regroup } from "./memory.ts";
import { buildValue, isScalar, mapLanes, type Shape } from "./shape.ts";
import { targetIntrinsic } from "./target_intrinsics.ts";
import {
  applyToLanes,
  canBe,
  charging,
  defer,
  isSample,
  type Lane,
  type LaneFunction,
  pinLane,
  sampleLane,
  undefinedBehavior,
  unsupported,
  type Value,
} from "./values.ts";

export interface OperationSpec {
  op: Op;
  flags: number;
  predicate: number;
  operands: Shape[];
  result: Shape;
  /** The source element type of a `getelementptr`. */
  element?: Shape;
}

export interface OperationContext extends Representation {
  boundsOf: BoundsOf;
}

export type Operation<Context = OperationContext> = (operands: Value[], context: Context) => Value;

/** The meaning of one lane of an operation that passes poison on. Of a pair, `member` picks one half. */
export function laneFunction(spec: OperationSpec, member = 0): LaneFunction {
  const { op, operands } = spec;
  const result = returnsPair(op) ? spec.result.parts[member] : spec.result;
  const memberOp = op === Op.SinCos ? [Op.Sin, Op.Cos][member] : op === Op.ModF && member === 1 ? Op.FTrunc : op;
  const { bits } = operands[0];
  if (op === Op.BitCast) return ([value]) => value;
  const compute =
    result.float || operands[0].float
      ? floatLane({ ...spec, op: memberOp, result })
      : (overflowLanes(op, bits)?.[member] ?? integerLane({ ...spec, bits, resultBits: result.bits }));
  return compute ?? unsupported(`${opName(op)} on ${operands[0].text}`);
}

type LanesOperation = (lanes: Lane[], choices: Choices) => Lane;

function passingPoison(compute: LaneFunction, operands: Shape[]): LanesOperation {
  const widths = operands.map(({ bits }) => bits);
  return (lanes, choices) => applyToLanes(compute, lanes, widths, choices);
}

/** A scalar operand of a vector operation stands for each lane. */
function eachLane(compute: LanesOperation, { count }: Shape): Operation {
  if (count === 0) return (operands, { choices }) => compute(operands as Lane[], choices);
  return (operands, { choices }) => {
    const result: Lane[] = [];
    for (let lane = 0; lane < count; lane++) {
      choices.lane = lane;
      result.push(compute(operands.map((value) => (Array.isArray(value) ? value[lane] : value)) as Lane[], choices));
    }
    choices.lane = 0;
    return result;
  };
}

/** Division is undefined if any choice of undef makes it so, and poison counts as any value. */
function division(spec: OperationSpec): LanesOperation {
  const { bits } = spec.result;
  const divide = passingPoison(laneFunction(spec), spec.operands);
  const least = 1n << BigInt(bits - 1);
  const may = (lane: Lane, value: bigint, choices: Choices) => {
    const isValue = charging((sample) => sample === value || sample === "poison", lane, choices);
    const answer = lane === "undef" ? "yes" : canBe(lane, bits, isValue);
    if (answer === "unknown") choices.inexact = true;
    return answer === "yes";
  };
  return (lanes, choices) => {
    const [dividend, divisor] = lanes;
    if (may(divisor, 0n, choices)) {
      undefinedBehavior(divisor === 0n ? "division by zero" : "the divisor is poison or depends on undef");
    }
    const isSigned = spec.op === Op.SDiv || spec.op === Op.SRem;
    if (isSigned && may(divisor, 2n * least - 1n, choices) && may(dividend, least, choices)) {
      undefinedBehavior("signed division overflows");
    }
    return divide(lanes, choices);
  };
}

/** The fast-math flags of a `select`, `phi` or call apply to its result. */
export function fastMathResult({ flags, result }: OperationSpec): (value: Value, choices: Choices) => Value {
  if ((flags & Flag.FastMath) === 0) return (value) => value;
  return (value, choices) =>
    mapLanes(value, result, (lane, { float, bits }) =>
      float ? applyToLanes(fastMathLane(float, flags), [lane], [bits], choices) : lane,
    );
}

/** A call with `nnan` or `ninf` is also poison if a scalar argument breaks the flag. */
export function fastMathCall(spec: OperationSpec): (value: Value, operands: Value[], choices: Choices) => Value {
  const finish = fastMathResult(spec);
  const flags = spec.flags & (Flag.NoNaNs | Flag.NoInfinities);
  return (value, operands, choices) => {
    const isBroken = ({ float }: Shape, index: number) => {
      const operand = operands[index];
      return float && typeof operand === "bigint" && fastMathLane(float, flags)([operand], choices) === "poison";
    };
    return flags && spec.operands.some(isBroken) ? buildValue(spec.result, () => "poison") : finish(value, choices);
  };
}

function select(spec: OperationSpec): Operation {
  const { result } = spec;
  const finish = fastMathResult(spec);
  if (isScalar(result) || spec.operands[0].count > 0) {
    const pick = eachLane((lanes, choices) => {
      const [condition, whenTrue, whenFalse] = lanes;
      if (isSample(condition)) return condition === "poison" ? condition : condition ? whenTrue : whenFalse;
      const sample = (later: Choices) => {
        const bit = sampleLane(condition, 1, later);
        return bit === "poison" ? bit : sampleLane(bit ? whenTrue : whenFalse, result.bits, later);
      };
      return defer(lanes, sample, choices);
    }, result);
    return (operands, context) => finish(pick(operands, context), context.choices);
  }
  return ([condition, whenTrue, whenFalse], { choices }) => {
    const bit = pinLane(condition as Lane, 1, choices);
    return bit === "poison" ? buildValue(result, () => bit) : finish(bit ? whenTrue : whenFalse, choices);
  };
}

function freeze({ result }: OperationSpec): Operation {
  return ([value], { choices }) => {
    const frozen = mapLanes(value, result, (lane, { bits }) => {
      const sample = lane === "undef" ? "poison" : sampleLane(lane, bits, choices);
      const kept = sample === "poison" ? choices.pick(1n << BigInt(bits), "freeze") : sample;
      choices.lane++;
      return kept;
    });
    choices.lane = 0;
    return frozen;
  };
}

/** In the order of `Op`, from `Op.ReduceAdd`. */
const reductionSteps: Partial<Record<Op, Op>> = {
  [Op.ReduceAdd]: Op.Add,
  [Op.ReduceMul]: Op.Mul,
  [Op.ReduceAnd]: Op.And,
  [Op.ReduceOr]: Op.Or,
  [Op.ReduceXor]: Op.Xor,
  [Op.ReduceUMin]: Op.UMin,
  [Op.ReduceUMax]: Op.UMax,
  [Op.ReduceSMin]: Op.SMin,
  [Op.ReduceSMax]: Op.SMax,
  [Op.ReduceFAdd]: Op.FAdd,
  [Op.ReduceFMul]: Op.FMul,
  [Op.ReduceFMin]: Op.MinNum,
  [Op.ReduceFMax]: Op.MaxNum,
};

function reduction(spec: OperationSpec): Operation {
  const operands = [spec.result, spec.result];
  const step = passingPoison(laneFunction({ ...spec, op: reductionSteps[spec.op] as Op, operands }), operands);
  const finish = fastMathResult(spec);
  return (values, { choices }) => {
    const total = (values.flat() as Lane[]).reduce((left, right) => step([left, right], choices));
    return finish(total, choices);
  };
}

function insertMember(aggregate: Value, member: Value, [index, ...deeper]: Value[]): Value {
  if (index === undefined) return member;
  const members = aggregate as Value[];
  return members.with(Number(index), insertMember(members[Number(index)], member, deeper));
}

/** Throws a `Stop` if the operation is not modelled. */
export function compileOperation(spec: OperationSpec): Operation {
  const { op, operands: shapes, result } = spec;
  switch (op) {
    case Op.Select:
      return select(spec);
    case Op.Freeze:
      return freeze(spec);
    case Op.BitCast:
      return ([value], context) => {
        const lanes = regroup([value].flat() as Lane[], shapes[0].bits, result.bits, result.count || 1, context);
        return result.kind === TypeKind.Vector ? lanes : lanes[0];
      };
    case Op.GetElementPtr: {
      let boundsOf: BoundsOf;
      const lane = addressLane({ ...spec, element: spec.element as Shape }, (address) => boundsOf(address));
      const compute = eachLane(passingPoison(lane, shapes), result);
      return (operands, context) => {
        boundsOf = context.boundsOf;
        return compute(operands, context);
      };
    }
    case Op.TargetIntrinsic:
      return targetIntrinsic(spec, compileOperation);
    case Op.VectorReverse: {
      const finish = fastMathResult(spec);
      return ([vector], { choices }) => finish((vector as Lane[]).toReversed(), choices);
    }
    case Op.ExtractElement:
      return ([vector, index], { choices }) => {
        const position = pinLane(index as Lane, shapes[1].bits, choices);
        return position === "poison" ? position : ((vector as Lane[])[Number(position)] ?? "poison");
      };
    case Op.InsertElement:
      return ([vector, lane, index], { choices }) => {
        const position = pinLane(index as Lane, shapes[2].bits, choices);
        if (position === "poison" || position >= result.count) return buildValue(result, () => "poison");
        return (vector as Value[]).with(Number(position), lane);
      };
    case Op.ShuffleVector:
      return ([first, second, mask]) => {
        const lanes = (first as Lane[]).concat(second as Lane[]);
        return (mask as Lane[]).map((index) => (typeof index === "bigint" ? lanes[Number(index)] : "poison"));
      };
    case Op.ExtractValue:
      return (operands) => operands.reduce((aggregate, index) => (aggregate as Value[])[Number(index)]);
    case Op.InsertValue:
      return ([aggregate, member, ...indices]) => insertMember(aggregate, member, indices);
  }
  if (isReductionOp(op)) return reduction(spec);
  if (isDivisionOp(op)) return eachLane(division(spec), result);
  if (!returnsPair(op)) return eachLane(passingPoison(laneFunction(spec), shapes), result);
  const members = result.parts.map((part, index) => eachLane(passingPoison(laneFunction(spec, index), shapes), part));
  return (operands, context) => members.map((member) => member(operands, context));
}
