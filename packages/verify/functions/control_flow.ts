// Encodes a whole function: each block under the condition that it is reached, and a loop for its first few turns.

import { type Body, NodeField, Op, opName } from "@dagfold/ir";
import { chooseLane, type LaneType, NotModelled, poisonIf, poisonLane } from "../semantics/lane.ts";
import { and, any, eq, not } from "../smt/logic.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import { describeAttribute } from "./attributes.ts";
import { type Block, orderBlocks } from "./blocks.ts";
import { observeMemory } from "./calls.ts";
import { withFastMath } from "./flags.ts";
import type { Frame } from "./frame.ts";
import { encodeInstruction } from "./instructions.ts";
import { metadataTexts, type Promises } from "./promises.ts";
import { derive, exposed, laneTypes, type Value } from "./value.ts";

interface Arrival {
  when: Term;
  value: Value;
}

/** One way into a block. */
interface Edge {
  from: number;
  when: Term;
  /** What had been computed on that way. */
  values: ReadonlyMap<number, Value>;
}

/** How often the header of a loop may run each time that the loop is entered. */
export const MOST_TURNS = 3;
/** Values are computed by recursion over their operands. */
const MOST_INSTRUCTIONS = 1000;

/** The blocks in the order in which they are encoded, those of a loop once for each turn. */
export function unrolledBlocks(body: Body): Block[] {
  const blocks = orderBlocks(body, (row) => body.successors(row));
  let size = 0;
  const inLoop = (loop: Block | undefined): Block[] =>
    blocks.flatMap((block) => {
      if (block.loop !== loop) {
        return block.isHeader && block.outerLoop === loop
          ? Array.from({ length: MOST_TURNS }, () => inLoop(block)).flat()
          : [];
      }
      size += body.instructions(block.row).length;
      if (size > MOST_INSTRUCTIONS) throw new NotModelled(`over ${MOST_INSTRUCTIONS} instructions`);
      return block;
    });
  return inLoop(undefined);
}

export function merge(frame: Frame, arrivals: Arrival[], types: LaneType[]): Value {
  const possible = arrivals.filter(({ when }) => when !== FALSE);
  return derive(
    frame.execution,
    possible.map(({ value }) => value),
    (uses, lane) => {
      const lanes = uses.map((use) => use(lane));
      const last = lanes.pop() ?? poisonLane(types[lane].width);
      return lanes.reduceRight((rest, each, index) => chooseLane(possible[index].when, each, rest), last);
    },
  );
}

function requireOnlyHints(body: Body, node: number): void {
  const [text] = metadataTexts(body, node);
  if (text) throw new NotModelled(describeAttribute(text));
}

function phi(frame: Frame, node: number, edges: readonly Edge[]): Value {
  const { body } = frame;
  requireOnlyHints(body, node);
  const operands = body.operandsOf(node);
  const arrivals = edges.map(({ from, when, values }) => {
    const operand = operands[operands.indexOf(from) - 1];
    return { when, value: values.get(operand) ?? frame.value(operand) };
  });
  return withFastMath(frame, node, merge(frame, arrivals, frame.lanesOf(node)));
}

/** After a loop, an instruction has the value of the turn from which control came. */
function mergeTurns(frame: Frame, edges: readonly Edge[]): void {
  for (const [node, first] of edges[0]?.values ?? []) {
    const arrivals = edges.map(({ when, values }) => ({ when, value: values.get(node) as Value }));
    if (arrivals.some(({ value }) => !value)) continue;
    frame.values.set(
      node,
      arrivals.every(({ value }) => value === first) ? first : merge(frame, arrivals, frame.lanesOf(node)),
    );
  }
}

/** Each successor, with the condition under which the terminator goes there. */
export function branches(frame: Frame, terminator: number): [number, Term][] {
  const { body, reached } = frame;
  const [first, ...rest] = body.operandsOf(terminator);
  if (rest.length === 0) return [[first, TRUE]];
  const reason = `the condition of ${opName(body.op(terminator))} in %${body.name(body.field(terminator, NodeField.Block))}`;
  const { bits } = frame.steer(frame.value(first), { lane: 0, when: reached, reason });
  if (body.op(terminator) === Op.Br)
    return [
      [rest[0], bits],
      [rest[1], not(bits)],
    ];
  const cases: [number, Term][] = [];
  for (let index = 1; index < rest.length; index += 2) cases.push([rest[index + 1], eq(bits, body.bits(rest[index]))]);
  return [...cases, [rest[0], not(any(cases.map(([, taken]) => taken)))]];
}

/** The arguments must be in `frame.values`. `promises` are those about the result. */
export function encodeBlocks(frame: Frame, promises: Promises): void {
  const { body, execution } = frame;
  const incoming = new Map<number, Edge[]>();
  const returns: Arrival[] = [];
  const blocks = unrolledBlocks(body);
  frame.hasLoops = blocks.some(({ isHeader }) => isHeader);
  for (const { row: block } of blocks) {
    const edges = incoming.get(block) ?? [];
    incoming.delete(block);
    frame.reached = block === body.entry ? TRUE : any(edges.map(({ when }) => when));
    if (frame.hasLoops) mergeTurns(frame, edges);
    for (const node of body.instructions(block).slice(0, -1)) {
      frame.values.set(node, body.op(node) === Op.Phi ? phi(frame, node, edges) : encodeInstruction(frame, node));
    }
    const terminator = body.terminator(block);
    const op = body.op(terminator);
    requireOnlyHints(body, terminator);
    if (op === Op.Ret) returns.push({ when: frame.reached, value: frame.operands(terminator)[0] });
    else if (op === Op.Unreachable) execution.fault(frame.reached, "unreachable is reached");
    else if (op !== Op.Br && op !== Op.Switch) throw new NotModelled(opName(op));
    else {
      const exits = branches(frame, terminator);
      const values = frame.hasLoops ? new Map(frame.values) : frame.values;
      for (const successor of new Set(exits.map(([to]) => to))) {
        const when = and(frame.reached, any(exits.filter(([to]) => to === successor).map(([, taken]) => taken)));
        incoming.set(successor, [...(incoming.get(successor) ?? []), { from: block, when, values }]);
      }
    }
  }
  // What is left would start one turn too many.
  for (const { when } of [...incoming.values()].flat()) execution.assumptions.push(not(when));

  frame.reached = any(returns.map(({ when }) => when));
  // Without calls, the only way not to return is undefined behaviour.
  const returned = frame.calls.length > 0 ? frame.reached : TRUE;
  const types = laneTypes(frame.types, body.definition.returnType);
  const result = frame.promised(merge(frame, returns, types), { promises, types, what: "the result" });
  for (const lane of types.keys()) {
    const what = types.length > 1 ? `lane ${lane} of the result` : "the result";
    frame.results.push({ what, lane: () => poisonIf(exposed(result()(lane)), not(returned)) });
  }
  observeMemory(frame, "memory", returned);
  for (const { what, lane } of frame.results) execution.observe(what, lane);
}
