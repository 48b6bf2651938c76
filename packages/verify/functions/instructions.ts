import { isIntrinsicOp, isLaneWiseOp, isMaskedOp, maskedAddressIndex, Op, opName } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { and, not } from "../smt/logic.ts";
import { FALSE } from "../smt/term.ts";
import { allocate, load, store } from "./accesses.ts";
import { describeAttribute, nameOf, roleOf } from "./attributes.ts";
import { call } from "./calls.ts";
import { withFastMath } from "./flags.ts";
import type { Frame } from "./frame.ts";
import { laneMoves } from "./lane_moves.ts";
import { elementPointer, laneWise } from "./lane_wise.ts";
import { metadataTexts, readPromises } from "./promises.ts";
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
      return withFastMath(frame, node, load(frame, node, values, aboutMemory));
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
  if (move) return withFastMath(frame, node, move(frame, node, values));
  throw new NotModelled(opName(op));
}

/** The operands of an intrinsic, as their attributes leave them. */
function promisedOperands(frame: Frame, node: number, lists: string[][]): Value[] {
  const { body } = frame;
  const op = body.op(node);
  const values = frame.operands(node);
  if (isMaskedOp(op)) {
    // Where there is no alignment operand, the address's `align` is in the row.
    const address = maskedAddressIndex(op);
    const isKnown = (text: string): boolean =>
      text === "nonnull" || (nameOf(text) === "align" && lists.length <= values.length);
    const other = lists.flatMap((list, index) => list.filter((text) => index !== address || !isKnown(text)));
    if (other.length > 0) throw new NotModelled(`${describeAttribute(other[0])} on an argument of ${opName(op)}`);
    const { tests } = readPromises(lists[address]?.filter((text) => text === "nonnull") ?? []);
    const types = frame.lanesOf(body.operand(node, address));
    return values.with(
      address,
      frame.promised(values[address], { promises: { noUndef: false, tests }, types, what: "" }),
    );
  }
  return values.map((value, index) => {
    if (!lists[index]?.length) return value;
    const types = frame.lanesOf(body.operand(node, index));
    const what = `an argument of ${frame.describe(node)}`;
    return frame.promised(value, { promises: readPromises(lists[index], ["interface"]), types, what });
  });
}

/** Any instruction but a phi or a terminator. */
export function encodeInstruction(frame: Frame, node: number): Value {
  const { body, execution, world } = frame;
  const op = body.op(node);
  if (op === Op.Call) return call(frame, node);
  const attributes = isIntrinsicOp(op) ? body.module.callAttributes(body, node) : undefined;
  const values = attributes ? promisedOperands(frame, node, attributes.parameters) : frame.operands(node);
  const metadata = metadataTexts(body, node);
  const texts = [...(attributes?.result ?? []), ...(attributes?.function ?? []), ...metadata];
  // No intrinsic with an opcode calls anything.
  const promises = readPromises(texts, ["aboutCalls", "aboutMemory"]);
  const aboutMemory = texts.filter((text) => roleOf(text) === "aboutMemory");
  if (attributes?.result.includes("noalias")) throw new NotModelled(`noalias on ${opName(op)}`);
  const value = compute(frame, node, values, aboutMemory);
  if (promises.tests.length === 0 && !promises.noUndef) return value;
  const types = frame.lanesOf(node);
  const what = `the result of ${frame.describe(node)}`;
  const promised = frame.promised(value, { promises, types, what });
  for (const lane of world.metadataIsStrict === FALSE || metadata.length === 0 ? [] : types.keys()) {
    const isBroken = execution.evaluate(() => and(promised()(lane).poison, not(value()(lane).poison)));
    execution.fault(and(frame.reached, world.metadataIsStrict, isBroken), `${what} breaks its metadata`);
  }
  return promised;
}
