// Encodes a function without loops: each block under the condition that it is reached.
import { type Body, NodeField, Op, opName } from "@dagfold/ir";
import { chooseLane, type LaneType, NotModelled, poisonIf, poisonLane } from "../semantics/lane.ts";
import { and, any, eq, not, or } from "../smt/logic.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import { describeAttribute } from "./attributes.ts";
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

/** The reachable blocks, each after its predecessors. */
function orderBlocks(body: Body): number[] {
  const finished = new Set<number>();
  const open = new Set<number>();
  const visit = (block: number): void => {
    if (open.has(block)) throw new NotModelled("loops");
    if (finished.has(block)) return;
    open.add(block);
    // By position, so that a branch with its condition inverted gives the same order.
    for (const successor of body.successors(block).sort((a, b) => b - a)) visit(successor);
    open.delete(block);
    finished.add(block);
  };
  visit(body.entry);
  return [...finished].reverse();
}

function merge(frame: Frame, arrivals: Arrival[], types: LaneType[]): Value {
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

function phi(frame: Frame, node: number, edges: ReadonlyMap<number, Term>): Value {
  const { body } = frame;
  requireOnlyHints(body, node);
  const operands = body.operandsOf(node);
  const types = frame.lanesOf(node);
  const arrivals = [...edges].map(([from, when]) => ({
    when,
    value: frame.value(operands[operands.indexOf(from) - 1]),
  }));
  return withFastMath(frame, node, merge(frame, arrivals, types));
}

/** Each successor, with the condition under which the terminator goes there. */
function branches(frame: Frame, terminator: number): [number, Term][] {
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
  const incoming = new Map(body.blocks().map((block) => [block, new Map<number, Term>()]));
  const returns: Arrival[] = [];
  for (const block of orderBlocks(body)) {
    const edges = incoming.get(block) as Map<number, Term>;
    frame.reached = block === body.entry ? TRUE : any([...edges.values()]);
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
      for (const [successor, taken] of branches(frame, terminator)) {
        const into = incoming.get(successor) as Map<number, Term>;
        into.set(block, or(into.get(block) ?? FALSE, and(frame.reached, taken)));
      }
    }
  }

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
