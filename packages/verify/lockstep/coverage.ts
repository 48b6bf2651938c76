// The target may touch only bytes that the source touches in the same way, through a pointer to the same object. It then
// has no undefined behaviour and no race that the source lacks, and keeps the source's promises about memory.
import { Op } from "@dagfold/ir";
import { isAligned, isDereferenceable } from "../semantics/pointer.ts";
import { sameProvenance } from "../semantics/provenance.ts";
import { add, difference, sub } from "../smt/arithmetic.ts";
import { all, and, any, eq, not, or } from "../smt/logic.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import { type Access, accessesOf } from "./aliasing.ts";
import type { Attempt } from "./attempt.ts";
import { type Cone, typesOf } from "./cone.ts";
import { addressesOf, type Cell } from "./contents.ts";
import type { Correspondence } from "./correspondence.ts";
import { touches } from "./facts.ts";
import { impliesTags } from "./metadata.ts";
import type { Node, Segment } from "./program.ts";
import type { Samples } from "./samples.ts";
import type { Tools } from "./values.ts";

const FARTHEST_NEIGHBOUR = 4096n;

interface Byte {
  cell: Cell;
  address: Term;
  sample: bigint | undefined;
}

export function operandsOf({ pointer, mask }: Access): Node[] {
  return mask ? [pointer, mask] : [pointer];
}

/** Whether an address that suits the source's access suits the target's. */
export function asksNoMore(source: Access, target: Access): boolean {
  return (
    source.alignment >= target.alignment && (!target.node.hasNonNullAddress || source.node.hasNonNullAddress === true)
  );
}

/** Whether the two are known to start at one address, and the source's does all that the target's does. */
export function coversPlainly(known: Correspondence, [source, target]: [Access, Access]): boolean {
  const isSameShape =
    source.node.shape === target.node.shape && source.mask && known.counterpart(source.mask) === target.mask;
  const isWithin =
    !source.mask && (target.size ? target.size <= (source.size ?? 0) : source.node.shape === target.node.shape);
  const isAllowed = asksNoMore(source, target) && impliesTags(source.node.tags, target.node.tags);
  return known.counterpart(source.pointer) === target.pointer && Boolean(isSameShape || isWithin) && isAllowed;
}

export function bytesOf(cone: Cone, { access, samples }: { access: Access; samples: Samples }): Byte[] {
  const sampled = samples.bytesOf(access);
  const bytes = cone.contents
    .cellsOf(access)
    .flatMap((cell) => addressesOf(cell).map((address) => ({ cell, address })));
  return bytes.map((byte, index) => ({ ...byte, sample: sampled[index]?.[0] }));
}

/** For each of `bytes`, where one of `others` is that byte. Undefined if none seems to be. */
export function matches(bytes: Byte[], others: Byte[]): (Term | undefined)[] {
  const [byAddress, bySample] = [new Map<unknown, Byte[]>(), new Map<unknown, Byte[]>()];
  for (const other of others) {
    byAddress.set(other.address, [...(byAddress.get(other.address) ?? []), other]);
    bySample.set(other.sample, [...(bySample.get(other.sample) ?? []), other]);
  }
  return bytes.map(({ cell, address, sample }) => {
    const isSame = (other: Byte): Term =>
      all([
        other.cell.when,
        eq(sub(address, other.address), 0),
        sameProvenance(cell.pointer.provenance, other.cell.pointer.provenance),
      ]);
    const found = byAddress.get(address) ?? bySample.get(sample);
    return found && any(found.map(isSame));
  });
}

function requireAddresses(attempt: Attempt, access: Access): void {
  const { target } = attempt;
  const { node, pointer, mask, alignment } = access;
  for (const lane of mask ? typesOf(mask).keys() : []) attempt.require(target.of(mask as Node), lane);
  const pieces = touches(target, access);
  const isScattered = node.op === Op.MaskedGather || node.op === Op.MaskedScatter;
  const uses = isScattered ? pieces : [{ ...pieces[0], when: any(pieces.map(({ when }) => when)) }];
  for (const [lane, { when, start }] of uses.entries()) {
    attempt.require(target.of(pointer), lane, when);
    attempt.deny(not(isAligned(start, alignment)), when);
    if (node.hasNonNullAddress) attempt.deny(eq(start, 0), when);
  }
}

/** The accesses that seem to touch the nearest bytes at or beyond each end of this one. */
function neighbours(access: Access, { among, samples }: { among: Access[]; samples: Samples }): Access[] {
  const addressesIn = (each: Access): bigint[] => samples.bytesOf(each).map(([address]) => address);
  const own = addressesIn(access);
  const nearest = (end: bigint, direction: bigint): Access[] =>
    among
      .flatMap((each) => addressesIn(each).map((address) => ({ each, gap: (address - end) * direction })))
      .filter(({ gap }) => gap >= 0n && gap < FARTHEST_NEIGHBOUR)
      .sort((a, b) => Number(a.gap - b.gap))
      .slice(0, 1)
      .map(({ each }) => each);
  return own.length > 0 ? [...nearest(own[0], -1n), ...nearest(own[own.length - 1], 1n)] : [];
}

/** Where two bytes that the source touches enclose the cell, in its object. That has no holes, and does not wrap. */
function liesBetween({ pointer, size }: Cell, others: Byte[]): Term {
  if (pointer.bits.width < 16 || size > FARTHEST_NEIGHBOUR) return FALSE;
  const isBeyond = (gapTo: (address: Term) => bigint | undefined): Term =>
    any(
      others
        .filter(({ address }) => (gapTo(address) ?? FARTHEST_NEIGHBOUR) < FARTHEST_NEIGHBOUR)
        .map(({ cell }) => and(cell.when, sameProvenance(cell.pointer.provenance, pointer.provenance))),
    );
  const last = add(pointer.bits, size - 1);
  return and(
    isBeyond((address) => difference(pointer.bits, address)),
    isBeyond((address) => difference(address, last)),
  );
}

/**
 * `sources` have run, with no event since. A load that makes no promise may also read other bytes of an object that is
 * alive, as long as it is one that the source reads.
 */
export function proveCovered(
  access: Access,
  { tools, sources, at }: { tools: Tools; sources: Access[]; at: Segment },
): boolean {
  const { known, lemmas, samples } = tools;
  const { node, writes } = access;
  if (!access.size && !access.mask) return false;
  const usable = sources.filter(
    (each) => each.writes === writes && !known.isHidden(each) && impliesTags(each.node.tags, node.tags),
  );
  const wanted = new Set(samples.bytesOf(access).map(([address]) => address));
  const overlapping = usable.filter((each) => samples.bytesOf(each).some(([address]) => wanted.has(address)));
  const mayExceed = !writes && node.tags.size === 0;
  const restrictsReads = known.target.header.withRole("aboutMemory").length > 0;
  const twins = usable.filter(
    (each) => known.counterpart(each.node) === node.same || (writes && each.node.shape === node.shape),
  );
  const around = mayExceed ? neighbours(access, { among: usable, samples }) : [];
  const likely = [...new Set([...overlapping, ...around])];
  const chosen = overlapping.length > 0 ? likely : twins.length > 0 ? twins : [...usable.slice(-4), ...around];
  return lemmas.prove({
    at: { segment: at },
    nodes: [access, ...chosen].flatMap(operandsOf),
    state(attempt) {
      const bytes = bytesOf(attempt.target, { access, samples });
      requireAddresses(attempt, access);
      const others = chosen.flatMap((each) => bytesOf(attempt.source, { access: each, samples }));
      // Where the samples tell nothing, a byte may still be the same as its place in a like access.
      const isBlind = overlapping.length === 0 && twins.length > 0;
      const numbered = (list: Byte[]): Byte[] =>
        list.map((byte, index) => ({ ...byte, sample: BigInt(index % bytes.length) }));
      const covered = isBlind ? matches(numbered(bytes), numbered(others)) : matches(bytes, others);
      const exceeds = mayExceed && covered.includes(undefined);
      for (const [index, { cell }] of exceeds ? [] : bytes.entries())
        attempt.deny(not(covered[index] ?? FALSE), cell.when);
      for (const { when, pointer, size } of exceeds ? touches(attempt.target, access) : []) {
        const isRead = others.map(({ cell }) =>
          and(cell.when, sameProvenance(cell.pointer.provenance, pointer.provenance)),
        );
        const isInside = and(isDereferenceable(pointer, size), restrictsReads ? any(isRead) : TRUE);
        attempt.deny(not(or(liesBetween({ when, pointer, size }, others), isInside)), when);
      }
    },
  });
}

export function writtenBy(nodes: Node[]): Access[] {
  return nodes.map((node) => accessesOf(node)[0]);
}
