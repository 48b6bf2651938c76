// Instructions that move or combine lanes and members.
import { Flag, Op } from "@dagfold/ir";
import { chooseLane, type Lane, NotModelled, poisonIf, poisonLane } from "../semantics/lane.ts";
import { concat, extract, zext } from "../smt/bits.ts";
import { any, eq, uge } from "../smt/logic.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import type { Frame } from "./frame.ts";
import { laneFunction } from "./lane_wise.ts";
import { targetIntrinsic } from "./target_intrinsics.ts";
import { derive, laneTypes, type Value } from "./value.ts";

type Encoder = (frame: Frame, node: number, values: Value[]) => Value;

/** A lane index is unsigned, and its type may be too narrow for the number of lanes. */
function widened({ bits }: Lane): Term {
  return zext(bits, Math.max(bits.width, 16));
}

function pick(condition: Term, yes: () => Lane, no: () => Lane): Lane {
  return condition === TRUE ? yes() : condition === FALSE ? no() : chooseLane(condition, yes(), no());
}

const extractElement: Encoder = (frame, node, values) => {
  const types = frame.lanesOf(frame.body.operand(node, 0));
  return derive(frame.execution, values, ([vector, position]) => {
    const index = position(0);
    const found = types.reduce(
      (other: Lane, _, lane) =>
        pick(
          eq(widened(index), lane),
          () => vector(lane),
          () => other,
        ),
      poisonLane(types[0].width),
    );
    return poisonIf(found, index.poison);
  });
};

const insertElement: Encoder = (frame, node, values) => {
  const count = frame.lanesOf(node).length;
  return derive(frame.execution, values, ([vector, element, position], lane) => {
    const index = position(0);
    const kept = pick(
      eq(widened(index), lane),
      () => element(0),
      () => vector(lane),
    );
    return poisonIf(kept, any([index.poison, uge(widened(index), count)]));
  });
};

const shuffle: Encoder = (frame, node, [left, right]) => {
  const { body, execution, world } = frame;
  const types = frame.lanesOf(body.operand(node, 0));
  const mask = body.operand(node, 2);
  return derive(execution, [left, right], (uses, lane) => {
    const entry = body.op(mask) === Op.Vector ? body.operand(mask, lane) : mask;
    if (body.op(entry) === Op.Undef || body.op(entry) === Op.Poison) {
      const { width } = types[0];
      if (world.hasTypedPointers) execution.approximate("releases of LLVM differ on an undef lane of a shuffle mask");
      return pick(
        world.maskGivesUndef,
        () => execution.undef(width),
        () => poisonLane(width),
      );
    }
    if (body.op(entry) !== Op.Int) throw new NotModelled("a shuffle mask that is no list of numbers");
    const from = Number(body.bits(entry));
    return uses[Math.floor(from / types.length)](from % types.length);
  });
};

const reverse: Encoder = (frame, node, values) => {
  const count = frame.lanesOf(node).length;
  return derive(frame.execution, values, ([vector], lane) => vector(count - 1 - lane));
};

/** A bitcast that changes the number of lanes. One poison part makes a whole lane poison. */
const regroup: Encoder = (frame, node, values) => {
  const { layout } = frame.body.module;
  if (!layout) throw new NotModelled("a bitcast between lane counts, without a data layout");
  const [from, to] = [frame.lanesOf(frame.body.operand(node, 0)), frame.lanesOf(node)];
  const [size, width] = [from[0].width, to[0].width];
  const fromLowEnd = (lane: number, count: number): number => (layout.bigEndian ? count - 1 - lane : lane);
  return derive(frame.execution, values, ([use], lane) => {
    const low = fromLowEnd(lane, to.length) * width;
    const first = Math.floor(low / size);
    const length = Math.ceil((low + width) / size) - first;
    const parts = Array.from({ length }, (_, index) => use(fromLowEnd(first + index, from.length))).reverse();
    const bits = extract(concat(parts.map((part) => part.bits)), low - first * size, width);
    return { bits, poison: any(parts.map(({ poison }) => poison)) };
  });
};

/** The first lane of the member that the indices from operand `first` on name. */
function memberStart(frame: Frame, node: number, first: number): number {
  const { body, types } = frame;
  let type = body.type(body.operand(node, 0));
  let start = 0;
  for (const operand of body.operandsOf(node).slice(first)) {
    const index = Number(body.bits(operand));
    for (let member = 0; member < index; member++) start += laneTypes(types, types.member(type, member)).length;
    type = types.member(type, index);
  }
  return start;
}

const extractValue: Encoder = (frame, node, [aggregate]) => {
  const start = memberStart(frame, node, 1);
  return derive(frame.execution, [aggregate], ([use], lane) => use(start + lane));
};

const insertValue: Encoder = (frame, node, [aggregate, member]) => {
  const start = memberStart(frame, node, 2);
  const end = start + frame.lanesOf(frame.body.operand(node, 1)).length;
  return derive(frame.execution, [aggregate, member], ([whole, part], lane) =>
    lane >= start && lane < end ? part(lane - start) : whole(lane),
  );
};

function reduction(op: Op): Encoder {
  return (frame, node, values) => {
    const { body, execution } = frame;
    if (frame.flags(node) & Flag.AllowReassociation && (op === Op.FAdd || op === Op.FMul))
      throw new NotModelled("a reduction in any order");
    const types = frame.lanesOf(body.operand(node, values.length - 1));
    const steps = types.map(() => laneFunction(frame, node, op));
    return derive(execution, values, (uses) => {
      const lanes = types.map((_, lane) => uses[uses.length - 1](lane));
      if (uses.length > 1) lanes.unshift(uses[0](0));
      return lanes.reduce((total, lane, index) => steps[index - 1]([total, lane], [types[0], types[0], types[0]]));
    });
  };
}

export const laneMoves: Partial<Record<Op, Encoder>> = {
  [Op.ExtractElement]: extractElement,
  [Op.InsertElement]: insertElement,
  [Op.ShuffleVector]: shuffle,
  [Op.VectorReverse]: reverse,
  [Op.TargetIntrinsic]: targetIntrinsic,
  [Op.BitCast]: regroup,
  [Op.ExtractValue]: extractValue,
  [Op.InsertValue]: insertValue,
  [Op.ReduceAdd]: reduction(Op.Add),
  [Op.ReduceMul]: reduction(Op.Mul),
  [Op.ReduceAnd]: reduction(Op.And),
  [Op.ReduceOr]: reduction(Op.Or),
  [Op.ReduceXor]: reduction(Op.Xor),
  [Op.ReduceUMin]: reduction(Op.UMin),
  [Op.ReduceUMax]: reduction(Op.UMax),
  [Op.ReduceSMin]: reduction(Op.SMin),
  [Op.ReduceSMax]: reduction(Op.SMax),
  [Op.ReduceFAdd]: reduction(Op.FAdd),
  [Op.ReduceFMul]: reduction(Op.FMul),
  [Op.ReduceFMin]: reduction(Op.MinNum),
  [Op.ReduceFMax]: reduction(Op.MaxNum),
};
