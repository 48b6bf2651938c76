// Keeps the two memories in step between events. Stores are matched one to one where they can be. Where they cannot, as
// when some were merged or dropped, a group of each function's is shown to leave the same bytes.
import { Op } from "@dagfold/ir";
import type { Lane } from "../semantics/lane.ts";
import { concat } from "../smt/bits.ts";
import { all, any, not } from "../smt/logic.ts";
import { FALSE } from "../smt/term.ts";
import { type Access, accessesOf, addressOf } from "./aliasing.ts";
import type { Cone } from "./cone.ts";
import { addressesOf, type Cell, provenanceOfByte } from "./contents.ts";
import { Unproved } from "./correspondence.ts";
import { asksNoMore, bytesOf, coversPlainly, matches, operandsOf, proveCovered, writtenBy } from "./coverage.ts";
import { Need } from "./lemmas.ts";
import { impliesTags } from "./metadata.ts";
import { type Node, type Segment, type State, textOf } from "./program.ts";
import type { Tools } from "./values.ts";

interface Closing {
  /** The target's writes that go with the group. */
  count: number;
  at: Segment;
  need: Need;
  /** Tells the slots whose bytes nothing will read. */
  isDying?(base: Node): boolean;
}

export class Writes {
  private readonly tools: Tools;
  /** The target's that have yet to be matched. */
  private readonly waiting: Node[];
  private readonly accesses: readonly Node[];
  private group: Node[] = [];
  /** The target's memory before `waiting`. */
  private memory: State;

  /** `accesses` grows with each of the source's that has run. */
  constructor(tools: Tools, { waiting, accesses, memory }: { waiting: Node[]; accesses: Node[]; memory: State }) {
    this.tools = tools;
    this.waiting = waiting;
    this.accesses = accesses;
    this.memory = memory;
  }

  /** `left` counts this write of the source and those after it, up to the next event. */
  add(write: Node, left: number): void {
    const [next] = this.waiting;
    if (this.group.length === 0 && next && this.isMatch(write, next, left === this.waiting.length)) {
      this.memory = next.after;
      this.tools.known.pairStates(write.after, next.after);
      this.waiting.shift();
      return;
    }
    this.group.push(write);
    const count = this.countAlike();
    if (count > 0 && left > 1) this.close({ count, at: write.segment, need: Need.Guess });
  }

  finish(at: Segment, isDying: Closing["isDying"]): void {
    const [first] = [...this.waiting, ...this.group];
    if (first && !this.close({ count: this.waiting.length, at, need: Need.Duty, isDying })) {
      throw new Unproved(`memory was not shown to be the same after ${textOf(first)}`);
    }
  }

  private isMatch(source: Node, target: Node, isInStep: boolean): boolean {
    const { known, lemmas, samples } = this.tools;
    const [[old], [changed]] = [accessesOf(source), accessesOf(target)];
    if (source.shape !== target.shape || !impliesTags(source.tags, target.tags)) return false;
    const pairs = source.operands.map((operand, index) => [operand, target.operands[index]]);
    const agrees = ([a, b]: Node[]): boolean =>
      known.counterpart(a) === b || (!old.mask && `${samples.of(a).at(-1)}` === `${samples.of(b).at(-1)}`);
    const isSameAddress =
      agrees(pairs[1]) || `${samples.of(old.pointer).at(-1)}` === `${samples.of(changed.pointer).at(-1)}`;
    if (isInStep ? !isSameAddress && this.waiting.length > 1 && this.countsElsewhere(source) : !pairs.every(agrees))
      return false;
    for (const [a, b] of isInStep ? pairs : []) lemmas.reconcile(a, b);
    const at = { segment: source.segment };
    // A lane that is masked off need not be refined, so a group may yet succeed.
    const need = isInStep && !old.mask ? Need.Duty : Need.Guess;
    if (!pairs.every(([a, b]) => lemmas.refines(b, a, { at, need }))) return false;
    return asksNoMore(old, changed) || proveCovered(changed, { tools: this.tools, sources: [old], at: source.segment });
  }

  /** Whether a later write of the target seems to be this one. */
  private countsElsewhere(source: Node): boolean {
    const footprint = (node: Node): string =>
      `${this.tools.samples.bytesOf(accessesOf(node)[0]).map(([address]) => address)}`;
    return this.waiting.some((each) => footprint(each) === footprint(source));
  }

  /** How many of the waiting writes seem to leave the same bytes as the group. Zero if none do. */
  private countAlike(): number {
    const { samples } = this.tools;
    const wanted = new Map(writtenBy(this.group).flatMap((access) => samples.bytesOf(access)));
    const found = new Map<bigint, unknown>();
    for (const [index, access] of writtenBy(this.waiting).entries()) {
      for (const [address, value] of samples.bytesOf(access)) {
        if (!wanted.has(address)) return 0;
        found.set(address, value);
      }
      const isAlike = ([address, value]: [bigint, unknown]): boolean =>
        value === undefined || found.get(address) === value;
      if (found.size === wanted.size && [...wanted].every(isAlike)) return index + 1;
    }
    return 0;
  }

  private close({ count, at, need, isDying }: Closing): boolean {
    const { known, lemmas, samples } = this.tools;
    const targets = this.waiting.slice(0, count);
    const [old, changed] = [writtenBy(this.group), writtenBy(targets)];
    const isCovered = (access: Access): boolean =>
      old.some((each) => coversPlainly(known, [each, access])) ||
      proveCovered(access, { tools: this.tools, sources: old, at });
    if (old.length === 0 || !changed.every(isCovered)) return false;
    const lasting = old.filter(({ pointer }) => !isDying?.(addressOf(pointer).base));
    const [before, after] = [this.group[this.group.length - 1].after, targets.at(-1)?.after ?? this.memory];
    const writes = [...this.group, ...targets];
    const hasPointers = writes.some(({ op, operands }) => op !== Op.Call && operands[0].type.match(/ptr|\*/));
    const hasCopies = old.some(({ node }) => accessesOf(node).length > 1);
    const mustWriteAll = known.target.header.has("initializes");
    const isProved = lemmas.prove(
      {
        at: { segment: at },
        nodes: writes.flatMap((node) => (node.kind === "write" ? node.operands : accessesOf(node).flatMap(operandsOf))),
        mayChoose: true,
        accesses: [...this.accesses],
        state(attempt) {
          const [source, target] = [attempt.source.contents.snapshot(before), attempt.target.contents.snapshot(after)];
          const read = (snapshot: typeof source, cell: Cell, poisonOf: typeof all): Lane => {
            const uses = snapshot.values.map((value) => value());
            const bytes = addressesOf(cell)
              .map((address) => snapshot.byte(uses, address))
              .reverse();
            const [{ provenance }] = bytes;
            return {
              bits: concat(bytes.flatMap(({ bits }) => (hasCopies ? [bits, provenanceOfByte(bits)] : bits))),
              poison: poisonOf(bytes.map(({ poison }) => poison)),
              provenance,
              isInMemory: true,
            };
          };
          const cells = lasting.flatMap((access) => attempt.source.contents.cellsOf(access));
          for (const cell of hasPointers ? cells.flatMap(singleBytes) : cells) {
            attempt.refinesLane(
              () => read(target, cell, any),
              () => read(source, cell, all),
              cell.when,
            );
          }
          if (!mustWriteAll) return;
          const allBytes = (cone: Cone, list: Access[]) => list.flatMap((access) => bytesOf(cone, { access, samples }));
          const bytes = allBytes(attempt.source, lasting);
          const covered = matches(bytes, allBytes(attempt.target, changed));
          for (const [index, { cell }] of bytes.entries()) attempt.deny(not(covered[index] ?? FALSE), cell.when);
        },
      },
      need,
    );
    if (!isProved) return false;
    if (lasting.length === old.length) known.pairStates(before, after);
    this.waiting.splice(0, count);
    this.memory = after;
    this.group = [];
    return true;
  }
}

function singleBytes(cell: Cell): Cell[] {
  return addressesOf(cell).map((bits) => ({ ...cell, pointer: { ...cell.pointer, bits }, size: 1 }));
}
