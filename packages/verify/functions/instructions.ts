import { Flag, isIntrinsicOp, isLaneWiseOp, Op, opName } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { and, not } from "../smt/logic.ts";
import { allocate, load, store } from "./accesses.ts";
import { call } from "./calls.ts";
import type { Frame } from "./frame.ts";
import { laneMoves } from "./lane_moves.ts";
import { elementPointer, laneWise } from "./lane_wise.ts";
import { promisesOf, readPromises } from "./promises.ts";
import { fixedValue, type Value } from "./value.ts";

function compute(frame: Frame, node: number, values: Value[], aboutMemory: string[]): Value {
  const { body, reached } = frame;
  const op = body.op(node);
  switch (op) {
    case Op.Alloca:
      return allocate(frame, node);
    case Op.Load:
    case Op.MaskedLoad:
    case Op.MaskedGather:
      return load(frame, node, values, aboutMemory);
    case Op.Store:
    case Op.MaskedStore:
    case Op.MaskedScatter:
      return store(frame, node, values, aboutMemory);
    case Op.GetElementPtr:
      return elementPointer(frame, node, values);
    case Op.Assume: {
      const { bits } = frame.steer(values[0], { lane: 0, when: reached, reason: "an assumption" });
      frame.execution.fault(and(reached, not(bits)), `${frame.describe(node)} is false`);
      return fixedValue([]);
    }
  }
  const regroups = op === Op.BitCast && frame.lanesOf(node).length !== frame.lanesOf(body.operand(node, 0)).length;
  if (isLaneWiseOp(op) && !regroups) return laneWise(frame, node, values);
  const move = laneMoves[op];
  if (move) return move(frame, node, values);
  throw new NotModelled(opName(op));
}

/** Any instruction but a phi or a terminator. */
export function encodeInstruction(frame: Frame, node: number): Value {
  const { body } = frame;
  const op = body.op(node);
  if (op === Op.Call) return call(frame, node);
  let values = frame.operands(node);
  const attributes = isIntrinsicOp(op) && body.flags(node) & Flag.Annotated && body.module.callAttributes(body, node);
  const promises = promisesOf(body, node, attributes ? [...attributes.result, ...attributes.function] : []);
  if (attributes) {
    // The alignment of a masked access is in its row.
    const lists = attributes.parameters.map((list) =>
      list.filter((text) => op < Op.MaskedLoad || !/^align\b/.test(text)),
    );
    if (op >= Op.MaskedLoad && lists.flat().length > 0)
      throw new NotModelled(`the attributes in ${frame.describe(node)}`);
    values = values.map((value, index) => {
      const types = frame.lanesOf(body.operand(node, index));
      const what = `an argument of ${frame.describe(node)}`;
      return frame.promised(value, { promises: readPromises(lists[index] ?? []), types, what });
    });
  }
  const value = compute(frame, node, values, promises.aboutMemory);
  if (promises.tests.length === 0 && !promises.noUndef) return value;
  return frame.promised(value, { promises, types: frame.lanesOf(node), what: `the result of ${frame.describe(node)}` });
}
