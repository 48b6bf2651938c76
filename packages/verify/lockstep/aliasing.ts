// Which accesses cannot touch the same byte in a run that has no undefined behaviour.
import { formatValue, type Global, NodeField, Op, TypeKind } from "@dagfold/ir";
import type { Block } from "../functions/blocks.ts";
import { NotModelled } from "../semantics/lane.ts";
import { differInScope, differInType, type Metadata } from "./metadata.ts";
import { isCallOf, LIFETIME_MARKER, MEMORY_INTRINSIC, type Node, SCOPE_DECLARATION, type State } from "./program.ts";

/** What an instruction reads or writes through one of its operands. */
export interface Access {
  node: Node;
  pointer: Node;
  writes: boolean;
  /** The bytes from the pointer on. Undefined if they are not known, or if there is a pointer for each lane. */
  size?: number;
  alignment: number;
  mask?: Node;
}

/** A pointer, as the value that it is derived from, plus a number and multiples of other values. */
interface Address {
  base: Node;
  offset: bigint;
  indices: [Node, number][];
}

/** What can be relied on between two accesses. */
interface Span {
  /** Equal only for nodes that have the same value at both. Undefined for one that may have changed. */
  identify(node: Node): Node | undefined;
  keepsScope(scope: Metadata): boolean;
}

const MOST_STEPS = 300;
const accesses = new WeakMap<Node, Access[]>();
const addresses = new WeakMap<Node, Address>();
const privacy = new WeakMap<Node, boolean>();

export function integerOf({ op, program, row }: Node): bigint | undefined {
  return op === Op.Int ? program.body.bits(row) : undefined;
}

function findAccesses(node: Node): Access[] {
  const { op, kind, operands, row, program } = node;
  const { body } = program;
  const { types } = body.module;
  if (isCallOf(node, MEMORY_INTRINSIC) && integerOf(operands[4]) === 0n) {
    const length = integerOf(operands[3]);
    const size = length !== undefined && length < 2n ** 31n ? Number(length) : undefined;
    return (isCallOf(node, /^llvm\.memset/) ? [0] : [0, 1]).map((index) => {
      const stated = node.call?.parameters[index].find((text) => text.startsWith("align "));
      return {
        node,
        pointer: operands[index + 1],
        writes: index === 0,
        size,
        alignment: Number(stated?.slice(6) ?? 1),
      };
    });
  }
  if (kind !== "read" && kind !== "write") return [];
  const writes = kind === "write";
  const [pointer, mask] = operands.slice(Number(writes));
  const type = body.type(writes ? body.operand(row, 0) : row);
  const isScattered = op === Op.MaskedGather || op === Op.MaskedScatter;
  const bytes = types.isAggregate(type) ? types.allocSize(type) : Math.ceil(types.totalBits(type) / 8);
  const isKnown = !isScattered && bytes > 0 && types.kind(type) !== TypeKind.ScalableVector;
  const alignment = body.field(row, NodeField.B) || types.alignment(isScattered ? types.scalar(type) : type);
  if (!(alignment > 0)) throw new NotModelled("an access of unknown alignment");
  return [{ node, pointer, writes, size: isKnown ? bytes : undefined, alignment, mask }];
}

/** One for a load or a store, and for `memset`. Two for a copy, the written one first. */
export function accessesOf(node: Node): Access[] {
  const found = accesses.get(node) ?? findAccesses(node);
  accesses.set(node, found);
  return found;
}

/** The value of a store, or the byte of a `memset` that is not volatile. */
export function storedBy(node: Node): Node | undefined {
  if (node.kind === "write") return node.op === Op.Store ? node.operands[0] : undefined;
  return accessesOf(node).length === 1 && node.kind === "event" ? node.operands[2] : undefined;
}

function findAddress(pointer: Node): Address {
  const { op, operands, program, row } = pointer;
  const { body } = program;
  const { types } = body.module;
  const whole = { base: pointer, offset: 0n, indices: [] };
  if (pointer.kind !== "pure" || (op !== Op.GetElementPtr && op !== Op.BitCast)) return whole;
  if (!types.hasPointerLanes(body.type(operands[0].row))) return whole;
  let { base, offset, indices } = addressOf(operands[0]);
  let type = body.field(row, NodeField.A);
  for (const [position, index] of operands.slice(1).entries()) {
    const number = integerOf(index);
    const isMember = position > 0 && types.kind(type) === TypeKind.Struct;
    if (position > 0 && !isMember && types.kind(type) !== TypeKind.Array) return whole;
    const step = isMember ? types.memberOffset(type, Number(number ?? 0)) : undefined;
    if (position > 0) type = isMember ? types.member(type, Number(number ?? 0)) : types.element(type);
    const bytes = step ?? types.allocSize(type);
    if (bytes < 0 || (isMember && number === undefined)) return whole;
    if (isMember) offset += BigInt(bytes);
    else if (number === undefined) indices = [...indices, [index, bytes]];
    else offset += BigInt.asIntN(types.bits(body.type(index.row)), number) * BigInt(bytes);
  }
  return { base, offset, indices };
}

export function addressOf(pointer: Node): Address {
  const found = addresses.get(pointer) ?? findAddress(pointer);
  addresses.set(pointer, found);
  return found;
}

/** A slot whose address serves only to access it. */
export function isPrivate(slot: Node): boolean {
  const staysInside = (pointer: Node): boolean =>
    pointer.users.every((user) => {
      if (user.kind === "pure") return addressOf(user).base === slot && staysInside(user);
      const uses = user.operands.filter((operand) => operand === pointer).length;
      return (
        isCallOf(user, LIFETIME_MARKER) || accessesOf(user).filter((each) => each.pointer === pointer).length === uses
      );
    });
  const found = privacy.get(slot) ?? (slot.kind === "slot" && staysInside(slot));
  privacy.set(slot, found);
  return found;
}

export function variableOf({ op, program: { body }, row }: Node): Global | undefined {
  return op === Op.Global && body.global(row).kind === "variable" ? body.global(row) : undefined;
}

/** No pointer that the function was given reaches its object. */
function isOwn({ kind, program, shape, call, op }: Node): boolean {
  if (kind === "argument") return program.header.has("noalias", Number(shape.split(" ")[1]));
  const isFresh = op !== Op.Phi && [...(call?.assurances ?? []), ...(call?.declared ?? [])].includes("result noalias");
  return kind === "slot" || isFresh;
}

function areDistinctObjects(a: Node, b: Node): boolean {
  if (a === b) return false;
  if (isPrivate(a) || isPrivate(b)) return true;
  const isNamed = (base: Node): boolean => isOwn(base) || variableOf(base) !== undefined;
  const outranks = (first: Node, second: Node): boolean => isOwn(first) && second.kind === "argument";
  return (isNamed(a) && isNamed(b)) || outranks(a, b) || outranks(b, a);
}

/** How many bytes `to` lies after `from`, if that is known. */
export function distance(from: Node, to: Node, identify: Span["identify"]): number | undefined {
  const [a, b] = [addressOf(from), addressOf(to)];
  const keyOf = ({ base, indices }: Address): string =>
    [identify(base)?.id, ...indices.map(([index, scale]) => `${identify(index)?.id}*${scale}`).sort()].join();
  const isKnown = identify(a.base) && a.indices.every(([index]) => identify(index));
  const bytes = b.offset - a.offset;
  // Even the narrowest pointers do not wrap over so few bytes.
  const isNear = bytes > -(2n ** 14n) && bytes < 2n ** 14n;
  const bits = from.program.body.module.types.indexBits(from.program.body.type(from.row));
  const isExact = bits >= 32 ? bytes > -(2n ** 30n) && bytes < 2n ** 30n : bits >= 16 && isNear;
  return isKnown && isExact && keyOf(a) === keyOf(b) ? Number(bytes) : undefined;
}

/** One of the two must write. */
export function areDisjoint(a: Access, b: Access, span: Span): boolean {
  if (areDistinctObjects(addressOf(a.pointer).base, addressOf(b.pointer).base)) return true;
  if (a.size !== undefined && b.size !== undefined && a.size + b.size < 2 ** 14) {
    const gap = distance(a.pointer, b.pointer, span.identify);
    if (gap !== undefined) return gap >= a.size || -gap >= b.size;
  }
  return differInType(a.node.tags, b.node.tags) || differInScope(a.node.tags, b.node.tags, span.keepsScope);
}

/** Whether the bytes of `read` are the same after `write` as before. */
function spares(write: Node, read: Access, span: Span): boolean {
  const [written] = accessesOf(write);
  if (written) return areDisjoint(written, read, span);
  const { base } = addressOf(read.pointer);
  if (variableOf(base)?.isConstant) return true;
  const { call, operands } = write;
  const { types } = write.program.body.module;
  const pointers = operands.slice(1).filter(({ row, program }) => !types.hasIntegerLanes(program.body.type(row)));
  const reachesOthers = (): boolean => pointers.every((each) => areDistinctObjects(addressOf(each).base, base));
  if (isCallOf(write, LIFETIME_MARKER)) return reachesOthers();
  // `llvm.stackrestore` frees no slot of the entry block, and no callee is given a private one.
  if (isPrivate(base) || call?.writes === "nothing") return true;
  return call?.writes === "arguments" && !isCallOf(write, MEMORY_INTRINSIC) && reachesOthers();
}

/**
 * Goes back from a read over all that spares its bytes, but not past `stop`. Gives the one state at which every path
 * ends, with what can be relied on from there to the read.
 */
export function originOf(read: Access, walk: Walk): { state: State; span: Span } | undefined {
  const { start = read.node.memory, stop, identify } = walk;
  const headers = new Set<Block>();
  const declared = new Set<Metadata | string>();
  const isSteady = ({ segment }: Node): boolean => !segment.block.loops().some((header) => headers.has(header));
  const span: Span = {
    // In an earlier turn of a loop, only what is computed outside it had the same value.
    identify: (node) => (headers.size === 0 ? identify(node) : isSteady(node) ? node : undefined),
    keepsScope: (scope) => headers.size === 0 && !declared.has(scope),
  };
  for (;;) {
    const known = headers.size + declared.size;
    const seen = new Set([start]);
    const ends: State[] = [];
    for (const state of seen) {
      const { write, join, earlier } = state;
      if (seen.size > MOST_STEPS) return undefined;
      if (state === stop || earlier.length === 0 || (write && !spares(write, read, span))) {
        ends.push(state);
        continue;
      }
      if (join?.isHeader) headers.add(join);
      if (write && isCallOf(write, SCOPE_DECLARATION)) for (const scope of declaredScopes(write)) declared.add(scope);
      for (const each of earlier) seen.add(each);
    }
    // What was passed on the way limits what could be relied on, so the walk is repeated until it meets nothing new.
    if (ends.length !== 1) return undefined;
    if (known === headers.size + declared.size) return { state: ends[0], span };
  }
}

interface Walk {
  /** By default, the state that the read sees. */
  start?: State;
  stop?: State;
  identify(node: Node): Node;
}

export function declaredScopes({ program, operands }: Node): (Metadata | string)[] {
  return program.metadata.read(formatValue(program.body, operands[1].row)).parts;
}
