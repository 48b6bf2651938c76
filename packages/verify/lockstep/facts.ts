// What the source's run tells about some values: the branches that it took, and that it has no undefined behaviour.
import { isDivisionOp, Op } from "@dagfold/ir";
import type { Block } from "../functions/blocks.ts";
import { readPromises } from "../functions/promises.ts";
import { divisionFault } from "../semantics/integer.ts";
import type { Lane } from "../semantics/lane.ts";
import { isAligned, isDereferenceable } from "../semantics/pointer.ts";
import { all, and, any, eq, implies, not, or } from "../smt/logic.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import { type Access, accessesOf } from "./aliasing.ts";
import { type Cone, cameFrom, typesOf, type Way } from "./cone.ts";
import { mayBeUndefined } from "./description.ts";
import { isAnchor } from "./flow.ts";
import { type Node, precedes, type Segment } from "./program.ts";

/** A point in the source: a segment, or the edge from its block to `next`. */
export interface Place {
  segment: Segment;
  next?: Block;
}

/** A place that the run has passed, wherever `when` holds. */
interface Passage extends Place {
  when: Term;
}

/** An instruction that tells something about one of its operands, or about its own value. */
export interface Witness {
  node: Node;
  about: Node;
}

/** What holds for every use, and the terms that are the same at every use. */
export interface Statement {
  holds: Term[];
  fixed: { when: Term; bits: Term }[];
}

interface Joins {
  /** The source's phis that the lemma looks through. */
  phis: Node[];
  way: Way | undefined;
}

const MOST_VISITED = 120;
const MOST_WAYS = 6;

function whereAny(passages: Passage[], test: (place: Place) => boolean): Term {
  return any(passages.filter(test).map(({ when }) => when));
}

/** The place itself, and the ways into the joins whose phis a lemma looks through. */
function passagesTo(place: Place, { phis, way }: Joins): Passage[] {
  const passages: Passage[] = [{ ...place, when: TRUE }];
  const joins = new Set(phis.map(({ segment }) => segment.block).filter(isAnchor));
  for (const join of [...joins].sort((a, b) => b.order - a.order)) {
    const { predecessors } = join;
    // The join may lie on a way that was not taken.
    const isPassed = whereAny(passages, ({ segment }) => join.dominates(segment.block));
    for (const from of predecessors.length <= MOST_WAYS || way?.to === join.region.number ? predecessors : []) {
      if (predecessors.some((other) => other !== from && other.region === from.region)) continue;
      const when = and(isPassed, cameFrom(join, from.region, way));
      if (when !== FALSE) passages.push({ segment: phis[0].program.endOf(from), next: join, when });
    }
  }
  return passages;
}

function promisesOn({ kind, op, call, operands, program }: Node, position: number): string[] {
  if (call && position > 0) return call.parameters[position - 1] ?? [];
  return kind === "exit" && op === Op.Ret && operands.length > 0 ? program.header.promisesAt("result") : [];
}

function tellsAbout(node: Node, operand: Node): boolean {
  const { kind, op, operands } = node;
  if (kind === "assume" || op === Op.Br || op === Op.Switch || (isDivisionOp(op) && node.isPartial)) return true;
  if (accessesOf(node).some(({ pointer, mask }) => pointer === operand || mask === operand)) return true;
  return operands.some((each, position) => each === operand && promisesOn(node, position).some(mayBeUndefined));
}

export class Facts {
  /** The nearest first. */
  readonly witnesses: Witness[] = [];
  /** The nodes between the seeds and the witnesses. */
  readonly between = new Set<Node>();
  private readonly place: Place;
  private readonly passages: Passage[];

  constructor(place: Place, joins: Joins) {
    this.place = place;
    this.passages = passagesTo(place, joins);
  }

  /** Finds the witnesses that use the seeds, through at most `depth` other instructions. */
  search(seeds: Iterable<Node>, depth: number): void {
    const hasRun = ({ segment }: Node): boolean => this.passages.some((each) => precedes(segment, each.segment));
    const steps = new Map([...seeds].map((seed): [Node, number] => [seed, 0]));
    const most = steps.size + MOST_VISITED;
    for (const [about, count] of steps) {
      if (about.promises.some(mayBeUndefined) && hasRun(about)) this.witnesses.push({ node: about, about });
      for (const node of about.kind === "constant" ? [] : about.users.filter(hasRun)) {
        if (tellsAbout(node, about)) this.witnesses.push({ node, about });
        if (node.kind !== "pure" || node.chooses || count === depth || steps.has(node) || steps.size > most) continue;
        steps.set(node, count + 1);
        this.between.add(node);
      }
    }
  }

  /** `cone` gives one member of each value that may be undef. */
  state(cone: Cone, { node, about }: Witness): Statement {
    const statement: Statement = { holds: [], fixed: [] };
    const { segment, operands, op } = node;
    // The result of an event is there only once the next segment has begun.
    const hasRun = whereAny(
      this.passages,
      (each) =>
        precedes(segment, each.segment) && !(node === about && node.kind === "event" && segment === each.segment),
    );
    const hold = (condition: Term, when = hasRun): number => statement.holds.push(implies(when, condition));
    const isDefined = (lane: Lane, when = hasRun): Lane => {
      hold(not(lane.poison), when);
      for (const bits of [lane.bits, ...Object.values(lane.provenance ?? {})]) statement.fixed.push({ when, bits });
      return lane;
    };
    const isLive = segment.epoch === this.place.segment.epoch;
    const reaches = (pointer: Lane, size: number, isNow: boolean): Term => {
      const provenance = pointer.provenance && (isNow ? pointer.provenance : { ...pointer.provenance, readable: TRUE });
      return isDereferenceable({ ...pointer, provenance }, size);
    };
    const keeps = (texts: string[], isNow: boolean): void => {
      if (!texts.some(mayBeUndefined)) return;
      const { tests, dereferenceable: bytes } = readPromises(texts);
      for (const [index, type] of typesOf(about).entries()) {
        const lane = isDefined(cone.of(about)()(index));
        hold(all(tests.map((test) => test(lane, type))));
        if (bytes) hold(or(reaches(lane, bytes.size, isNow), bytes.orNull ? eq(lane.bits, 0) : FALSE));
      }
    };
    if (hasRun === FALSE) return statement;
    if (node === about) keeps(node.promises, isLive && node.kind !== "event");
    else if (isDivisionOp(op)) {
      const values = operands.map((operand) => cone.of(operand));
      for (const lane of typesOf(node).keys())
        hold(
          not(
            divisionFault(
              op,
              values.map((value) => value()(lane)),
            ),
          ),
        );
    } else if (node.kind === "assume") hold(isDefined(cone.of(about)()(0)).bits);
    else if (op === Op.Br || op === Op.Switch) {
      isDefined(cone.of(about)()(0));
      for (const to of segment.block.successors)
        hold(cone.branchesTo(segment.block, to.row), this.took(segment.block, to));
    } else {
      for (const [position, operand] of operands.entries())
        if (operand === about) keeps(promisesOn(node, position), isLive);
      for (const access of accessesOf(node).filter(({ pointer, mask }) => pointer === about || mask === about)) {
        const { mask, alignment } = access;
        for (const lane of mask ? typesOf(mask).keys() : []) isDefined(cone.of(mask as Node)()(lane));
        for (const { when, pointer, size, start } of touches(cone, access)) {
          const happens = and(hasRun, when);
          hold(reaches(isDefined(pointer, happens), size, isLive), happens);
          hold(isAligned(start, alignment), happens);
        }
      }
    }
    return statement;
  }

  private took(from: Block, to: Block): Term {
    const isOnlyWay = to.entries.length === 1 && to.entries[0] === from;
    return whereAny(
      this.passages,
      ({ segment: { block }, next }) => (block === from && next === to) || (isOnlyWay && to.dominates(block)),
    );
  }
}

/** The pieces of an access, each with the address that must be aligned. Without a mask, there is one. */
export function touches(cone: Cone, access: Access): { when: Term; pointer: Lane; size: number; start: Term }[] {
  const { node, mask, size } = access;
  if (!mask) {
    const pointer = cone.steer(cone.of(access.pointer), { lane: 0 });
    return size ? [{ when: TRUE, pointer, size, start: pointer.bits }] : [];
  }
  const cells = cone.contents.cellsOf(access);
  const isScattered = node.op === Op.MaskedGather || node.op === Op.MaskedScatter;
  return cells.map((cell) => ({ ...cell, start: (isScattered ? cell : cells[0]).pointer.bits }));
}

/** Whether the run so far shows that a value of the source is neither undef nor poison. */
export function isRequired(node: Node, at: Segment): boolean {
  return node.users.some((user) => {
    if (!precedes(user.segment, at)) return false;
    const { kind, op, operands, type } = user;
    if (op === Op.GetElementPtr) return !type.startsWith("<") && operands[0] === node && isRequired(user, at);
    if (accessesOf(user).some(({ pointer, mask, size }) => pointer === node && !mask && size)) return true;
    const isCondition = (kind === "assume" || op === Op.Br || op === Op.Switch) && operands[0] === node;
    return (
      isCondition || operands.some((each, position) => each === node && promisesOn(user, position).some(mayBeUndefined))
    );
  });
}
