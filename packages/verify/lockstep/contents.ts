// The bytes of memory in a lemma: what was written since the two functions last agreed, over unknowns that they share.
import { Op } from "@dagfold/ir";
import { cellsOf } from "../functions/accesses.ts";
import { derive, fixedValue, type Use, type Value } from "../functions/value.ts";
import { memoryByte } from "../functions/world.ts";
import { chooseLane, defined, type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { unknownProvenance } from "../semantics/provenance.ts";
import { add, sub } from "../smt/arithmetic.ts";
import { concat, extract } from "../smt/bits.ts";
import { and, any, eq, ite, not } from "../smt/logic.ts";
import { apply, constant, FALSE, type Term, TRUE } from "../smt/term.ts";
import { type Access, accessesOf, addressOf, areDisjoint, storedBy, variableOf } from "./aliasing.ts";
import type { Cone } from "./cone.ts";
import { isCallOf, type Node, SCOPE_DECLARATION, type State } from "./program.ts";

/** One lane of an access, or one byte of a copy. */
export interface Cell {
  when: Term;
  pointer: Lane;
  size: number;
}

/** The memory at one point. Reading it takes one use of each of `values`. */
interface Snapshot {
  values: Value[];
  version: State;
  byte(uses: readonly Use[], address: Term): Lane;
}

/** A longer copy is only ever matched with a copy. */
export const LONGEST_COPY = 64;

export function addressesOf({ pointer, size }: Cell): Term[] {
  return Array.from({ length: size }, (_, offset) => add(pointer.bits, offset));
}

/** An address without its constant part, and that part. */
export function splitAddress(address: Term): [root: Term, offset: bigint] {
  const offset = address.kind === "sum" || address.kind === "constant" ? address.value : 0n;
  return [offset === 0n ? address : sub(address, offset), offset];
}

/**
 * Stands for the provenance that a byte has if it is part of a pointer. Only a byte of memory that is moved as it is keeps
 * that: an equal number does not.
 */
export function provenanceOfByte({ kind, name, operands }: Term): Term {
  if (kind === "ite") return ite(operands[0], provenanceOfByte(operands[1]), provenanceOfByte(operands[2]));
  return kind === "apply" && name.startsWith("memory") ? apply(`${name} provenance`, 8, operands) : constant(8, 0);
}

export class Contents {
  private readonly cone: Cone;
  private readonly cells = new Map<Access, Cell[]>();

  constructor(cone: Cone) {
    this.cone = cone;
  }

  cellsOf(access: Access): Cell[] {
    const cells = this.cells.get(access) ?? this.findCells(access);
    this.cells.set(access, cells);
    return cells;
  }

  load(node: Node): Value {
    const { cone } = this;
    const types = cone.lanesOf(node.row);
    if (types.length === 0) return fixedValue([]);
    const [access] = accessesOf(node);
    const forwarded = cone.scope.known.forwarded.get(node);
    if (forwarded) return this.forward(node, forwarded);
    const { base, offset, indices } = addressOf(access.pointer);
    const table = !access.mask && indices.length === 0 && !types[0].pointer ? variableOf(base) : undefined;
    const range = { offset: Number(offset), length: access.size ?? 0 };
    const isKnown = table?.isConstant && table.hasDefinitiveInitializer && range.offset >= 0;
    const known = isKnown ? cone.body.module.readConstantBytes(table, range) : undefined;
    const cells = this.cellsOf(access);
    const { values, version, byte } = this.snapshot(node.memory, access);
    if (types[0].pointer && values.length > 0) throw new NotModelled("a pointer that is read after a changed store");
    const otherwise = access.mask ? [cone.of(node.operands[2])] : [];
    return derive(cone.execution, [...values, ...otherwise], (uses, lane) => {
      const { when, pointer, size } = cells[lane];
      if (when === FALSE) return uses[values.length](lane);
      const bytes = addressesOf(cells[lane]).map((address, at) =>
        known ? defined(constant(8, known[lane * size + at])) : byte(uses, address),
      );
      const part = (name: string, width: number): Term => apply(`memory ${version.id} ${name}`, width, [pointer.bits]);
      const provenance = types[lane].pointer ? cone.world.admit(unknownProvenance(8 * size, part)) : undefined;
      const read = { ...this.join(bytes), provenance };
      return when === TRUE ? read : chooseLane(when, read, uses[values.length](lane));
    });
  }

  /** With `read`, it is right only for the bytes of that access. */
  snapshot(from: State, read?: Access): Snapshot {
    const { cone } = this;
    const { known, seesThroughStores, seesPastStores } = cone.scope;
    const writes: Access[] = [];
    let state = from;
    let scopesHold = true;
    const span = { identify: known.identify, keepsScope: (): boolean => scopesHold };
    const isSpared = (access: Access): boolean => read !== undefined && areDisjoint(access, read, span);
    const isPassed = ({ write }: State): boolean =>
      write?.kind === "write" && (seesThroughStores || (seesPastStores && isSpared(accessesOf(write)[0])));
    for (; !known.versions.has(state) || isPassed(state); [state] = state.earlier) {
      const { write } = state;
      if (write && known.writesHidden(write)) continue;
      const isDeclaration = write !== undefined && isCallOf(write, SCOPE_DECLARATION);
      const [access] = write ? accessesOf(write) : [];
      if (!access && !isDeclaration) throw new NotModelled("a load that has moved over a call or a branch");
      scopesHold &&= !isDeclaration;
      if (access && !isSpared(access)) writes.push(access);
    }
    const version = known.versions.get(state) as State;
    const unchanged = read && cone.program.isTarget ? cone.scope.unchangedBytes(version) : undefined;
    const written = writes.flatMap((access, value) =>
      this.cellsOf(access)
        .map((cell, lane) => ({
          cell,
          value,
          lane,
          start: splitAddress(cell.pointer.bits),
          addresses: addressesOf(cell),
        }))
        .reverse(),
    );
    const byte: Snapshot["byte"] = (uses, address) => {
      const [root, offset] = splitAddress(address);
      const cases: [Term, Lane][] = [];
      for (const { cell, value, lane, start, addresses } of written) {
        const hits =
          start[0] === root
            ? [{ at: BigInt.asUintN(address.width, offset - start[1]), hit: TRUE }].filter(({ at }) => at < cell.size)
            : addresses.map((each, at) => ({ at, hit: this.mayBeEqual(address, each) }));
        for (const { at, hit } of hits) {
          const when = hit === FALSE ? hit : and(hit, cell.when);
          if (when !== FALSE) cases.push([when, this.byteOf(uses[value](lane), Number(at))]);
        }
        if (cases.at(-1)?.[0] === TRUE) break;
      }
      const oldest =
        cases.at(-1)?.[0] === TRUE
          ? (cases.pop() as [Term, Lane])[1]
          : this.outerByte(unchanged?.get(address) ?? version, address);
      return cases.reduceRight((older, [when, lane]) => chooseLane(when, lane, older), oldest);
    };
    return { values: writes.map((access) => this.valueWritten(access)), version, byte };
  }

  private mayBeEqual(a: Term, b: Term): Term {
    const isApart = this.cone.scope.areApart(a, b);
    return isApart === TRUE ? FALSE : and(not(isApart), eq(a, b));
  }

  private findCells({ node, pointer, mask, size }: Access): Cell[] {
    const { cone } = this;
    const { types, body } = cone;
    const pointers = cone.of(pointer);
    const masks = mask && cone.of(mask);
    const isScattered = node.op === Op.MaskedGather || node.op === Op.MaskedScatter;
    const base = isScattered ? undefined : cone.steer(pointers, { lane: 0 });
    const type = body.type(node.kind === "write" ? body.operand(node.row, 0) : node.row);
    const isCopy = node.kind === "event";
    if (isCopy ? size === undefined || size > LONGEST_COPY : types.isAggregate(type)) {
      throw new NotModelled("a change to a long copy, or to an access of an aggregate");
    }
    const places = isCopy
      ? Array.from({ length: size as number }, (_, offset) => ({ offset, type: { width: 8 } }))
      : cellsOf(types, type);
    return places.map(({ offset, type: { width } }, lane) => ({
      when: masks ? cone.steer(masks, { lane }).bits : TRUE,
      pointer: base ? { ...base, bits: add(base.bits, offset) } : cone.steer(pointers, { lane }),
      size: width / 8,
    }));
  }

  /** A lane for each cell. */
  private valueWritten({ node }: Access): Value {
    const { cone } = this;
    if (node.kind === "write") return cone.of(node.operands[0]);
    const [, read] = accessesOf(node);
    if (!read) return derive(cone.execution, [cone.of(node.operands[2])], ([use]) => use(0));
    if (cone.scope.known.isHidden(read)) throw new NotModelled("a copy from a slot that only the source has");
    const cells = this.cellsOf(read);
    const { values, byte } = this.snapshot(node.memory);
    return derive(cone.execution, values, (uses, lane) => byte(uses, cells[lane].pointer.bits));
  }

  private forward(load: Node, { store, offset }: { store: Node; offset: number }): Value {
    const { cone } = this;
    const stored = storedBy(store) as Node;
    if (stored.type === load.type) return cone.of(stored);
    const [from, to]: LaneType[][] = [cone.lanesOf(stored.row), cone.lanesOf(load.row)];
    if (to[0].pointer) throw new NotModelled("a pointer that was stored as something else");
    const isFill = store.kind === "event";
    const [step, size] = [
      isFill ? 1 : this.cellsOf(accessesOf(store)[0])[0].size,
      this.cellsOf(accessesOf(load)[0])[0].size,
    ];
    if (from[0].width !== 8 * step) throw new NotModelled("a value that is no whole number of bytes");
    return derive(cone.execution, [cone.of(stored)], ([use], lane) => {
      const places = Array.from({ length: size }, (_, at) => offset + lane * size + at);
      return this.join(places.map((at) => this.byteOf(use(isFill ? 0 : Math.floor(at / step)), at % step)));
    });
  }

  private get isBigEndian(): boolean {
    return this.cone.body.module.layout?.bigEndian ?? false;
  }

  private byteOf({ bits, poison, provenance }: Lane, offset: number): Lane {
    return {
      bits: extract(bits, this.isBigEndian ? bits.width - 8 * (offset + 1) : 8 * offset, 8),
      poison,
      provenance,
    };
  }

  private join(bytes: Lane[]): Lane {
    const bits = bytes.map((byte) => byte.bits);
    return { bits: concat(this.isBigEndian ? bits : bits.reverse()), poison: any(bytes.map(({ poison }) => poison)) };
  }

  private outerByte({ id }: State, address: Term): Lane {
    const { poison } = memoryByte(` ${id}`, address);
    const member = (tag: string): Lane => ({ ...memoryByte(` ${id}${tag}`, address), poison });
    return this.cone.use({ key: `memory ${id} ${address.id}`, member });
  }
}
