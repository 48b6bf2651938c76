import { TypeKind } from "@dagfold/ir";
import type { Budget } from "./budget.ts";
import type { Choices } from "./choices.ts";
import { isScalar, offsetOf, partOf, type Shape } from "./shape.ts";
import { applyToLanes, type Lane, pinLane, undefinedBehavior, type Value } from "./values.ts";

/** An allocated object. Each byte is a lane of 8 bits; a hole in `bytes` is undef. */
export interface MemoryObject {
  address: bigint;
  bytes: Lane[];
  readOnly?: boolean;
}

/** The bytes of addresses that lie in no listed object; undefined where nothing is allocated. */
export type OtherMemory = (address: bigint) => Lane | undefined;

export function formatAddress(address: bigint): string {
  return address === 0n ? "null" : `0x${address.toString(16)}`;
}

/** The work of looking at one object, and of finding a byte outside the objects, where it takes as many cells. */
const searchWork = 4;
const otherByteWork = 16;

/** A flat address space. Pointers carry no provenance: an access belongs to the object at its address. */
export class Memory {
  readonly objects: MemoryObject[];
  /** What was stored outside the listed objects. */
  readonly otherWrites = new Map<bigint, Lane>();
  readonly other: OtherMemory | undefined;
  readonly #budget: Budget;

  constructor(objects: readonly MemoryObject[], { other, budget }: { other?: OtherMemory; budget: Budget }) {
    this.#budget = budget;
    this.objects = objects.map((object) => ({ ...object, bytes: object.bytes.slice() }));
    this.other = other;
  }

  /** The object that holds `size` bytes from `address`. With size 0, its end counts. */
  objectAt(address: bigint, size: number): MemoryObject | undefined {
    const index = this.objects.findLastIndex(
      (object) => address >= object.address && address - object.address <= object.bytes.length - size,
    );
    this.#budget.work(searchWork * (this.objects.length - index));
    return index < 0 ? undefined : this.objects[index];
  }

  /** Whether the bytes could be read. Outside the listed objects, only the first and the last are looked at. */
  holds(address: bigint, size: number): boolean {
    const ends = [address, address + BigInt(size - 1)];
    return this.objectAt(address, size) !== undefined || ends.every((end) => this.#otherByte(end) !== undefined);
  }

  read(address: bigint, size: number): Lane[] {
    this.#budget.work(size);
    const object = this.objectAt(address, size);
    const start = object ? Number(address - object.address) : 0;
    const bytes: Lane[] = [];
    for (let index = 0; index < size; index++) {
      const byte = object ? (object.bytes[start + index] ?? "undef") : this.#otherByte(address + BigInt(index));
      bytes.push(byte ?? undefinedBehavior(`${size}-byte read at ${formatAddress(address)} is out of bounds`));
    }
    return bytes;
  }

  write(address: bigint, bytes: Lane[]): void {
    const object = this.objectAt(address, bytes.length);
    if (object?.readOnly) undefinedBehavior(`write to constant memory at ${formatAddress(address)}`);
    this.#budget.work(bytes.length);
    if (object) {
      const start = Number(address - object.address);
      for (let index = 0; index < bytes.length; index++) object.bytes[start + index] = bytes[index];
      return;
    }
    for (const [index, byte] of bytes.entries()) {
      const at = address + BigInt(index);
      if (this.#otherByte(at) === undefined) {
        undefinedBehavior(`${bytes.length}-byte write at ${formatAddress(address)} is out of bounds`);
      }
      if (!this.otherWrites.has(at)) this.#budget.hold(otherByteWork);
      this.otherWrites.set(at, byte);
    }
  }

  #otherByte(address: bigint): Lane | undefined {
    this.#budget.work(otherByteWork);
    return this.objectAt(address, 1) ? undefined : (this.otherWrites.get(address) ?? this.other?.(address));
  }
}

export interface Representation {
  bigEndian: boolean;
  choices: Choices;
}

/** Cuts a row of lanes of `from` bits into `count` lanes of `to` bits. One poison part makes a whole lane poison. */
export function regroup(lanes: Lane[], from: number, to: number, count: number, context: Representation): Lane[] {
  if (from === to) return lanes;
  const { bigEndian, choices } = context;
  const isCut = to % from !== 0;
  const parts = lanes.map((lane) => (isCut && lane !== "undef" ? pinLane(lane, from, choices) : lane));
  if (bigEndian) parts.reverse();
  const result: Lane[] = [];
  for (let index = 0; index < count; index++) {
    const first = Math.floor((index * to) / from);
    const covered = parts.slice(first, Math.ceil(((index + 1) * to) / from));
    const join = (values: bigint[]) => {
      const joined = values.reduceRight((high, low) => (high << BigInt(from)) | low, 0n);
      return BigInt.asUintN(to, joined >> BigInt(index * to - first * from));
    };
    const widths = covered.map(() => from);
    result.push(covered.every((lane) => lane === "undef") ? "undef" : applyToLanes(join, covered, widths, choices));
  }
  return bigEndian ? result.reverse() : result;
}

function isPacked(shape: Shape): boolean {
  return isScalar(shape) || shape.kind === TypeKind.Vector;
}

/** The number of bytes that a load or store of the type touches. */
export function storeSize(shape: Shape): number {
  return isPacked(shape) ? Math.ceil((shape.bits * (shape.count || 1)) / 8) : shape.size;
}

export function toBytes(value: Value, shape: Shape, context: Representation): Lane[] {
  if (isPacked(shape)) {
    // What a store puts in the spare bits of its last byte is unspecified.
    const lanes = (Array.isArray(value) ? value : [value]) as Lane[];
    return regroup(lanes, shape.bits, 8, storeSize(shape), context);
  }
  const bytes = new Array<Lane>(shape.size).fill("undef");
  (value as Value[]).forEach((part, index) => {
    const offset = offsetOf(shape, index);
    for (const [position, byte] of toBytes(part, partOf(shape, index), context).entries()) {
      bytes[offset + position] = byte;
    }
  });
  return bytes;
}

export function fromBytes(bytes: Lane[], shape: Shape, context: Representation): Value {
  if (isPacked(shape)) {
    const lanes = regroup(bytes, 8, shape.bits, shape.count || 1, context);
    return isScalar(shape) ? lanes[0] : lanes;
  }
  return Array.from({ length: shape.count }, (_, index) => {
    const part = partOf(shape, index);
    const offset = offsetOf(shape, index);
    return fromBytes(bytes.slice(offset, offset + storeSize(part)), part, context);
  });
}
