// Promises about memory are not modelled. The target keeps one if the source made it too, and the target does nothing
// that the promise is about and that the source does not do.
import { type Attributes, type Body, Op } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { remembered } from "../smt/remembered.ts";
import { nameOf } from "./attributes.ts";
import type { Access, Frame } from "./frame.ts";
import type { Header } from "./header.ts";

/** These give a pointer that is based on their operand, and reveal nothing. */
const DERIVING: readonly Op[] = [
  ...[Op.GetElementPtr, Op.BitCast, Op.Phi, Op.Select, Op.Freeze, Op.PtrMask, Op.VectorReverse],
  ...[Op.ExtractElement, Op.InsertElement, Op.ShuffleVector, Op.ExtractValue, Op.InsertValue],
];

const READING_ADDRESS: readonly Op[] = [Op.ICmp, Op.PtrToInt, Op.PtrToAddr];

/** The position of the address among the operands of an access. */
const ADDRESS_OPERAND: Partial<Record<Op, number>> = {
  [Op.Load]: 0,
  [Op.MaskedLoad]: 0,
  [Op.MaskedGather]: 0,
  [Op.Store]: 1,
  [Op.MaskedStore]: 1,
  [Op.MaskedScatter]: 1,
};

/** Those of the call site and of its callee. */
function attributesOfCall(body: Body, call: number): Attributes[] {
  const { module } = body;
  const callee = body.operand(call, 0);
  const isDirect = body.op(callee) === Op.Global && body.global(callee).kind === "function";
  return [module.callAttributes(body, call), ...(isDirect ? [module.functionAttributes(body.global(callee))] : [])];
}

/** Whether operand `position` of `user` is surely captured no more than `promise` allows. */
function allowsUse(promise: string, body: Body, [user, position]: [number, number]): boolean {
  const op = body.op(user);
  const [anywhere, byReturn = anywhere] = promise.split("ret:");
  if (op === Op.Ret) return /\baddress\b/.test(byReturn) && /\bprovenance\b/.test(byReturn);
  if (op === Op.ICmp) {
    const isNullTest = body.op(body.operand(user, 1 - position)) === Op.Null;
    return /\baddress\b/.test(anywhere) || (isNullTest && anywhere.includes("address_is_null"));
  }
  if (op !== Op.Call && op !== Op.Invoke) return ADDRESS_OPERAND[op] === position;
  if (position === 0) return true;
  const texts = attributesOfCall(body, user).flatMap(({ parameters }) => parameters[position - 1] ?? []);
  return texts.some((text) => text === "nocapture" || text === "captures(none)" || text === anywhere);
}

const usesIn = remembered((body: Body) => {
  const uses = new Map<number, [user: number, position: number][]>();
  for (const user of body.instructions()) {
    for (const [position, operand] of body.operandsOf(user).entries()) {
      if (!uses.has(operand)) uses.set(operand, []);
      uses.get(operand)?.push([user, position]);
    }
  }
  return uses;
});

/** The opcodes of the instructions that may capture a pointer more than `promise` allows. */
function capturesOf(body: Body, origin: number, promise: string): Op[] {
  const based = new Set([origin]);
  const found: Op[] = [];
  for (const pointer of based) {
    for (const use of usesIn(body).get(pointer) ?? []) {
      if (DERIVING.includes(body.op(use[0]))) based.add(use[0]);
      else if (!allowsUse(promise, body, use)) found.push(body.op(use[0]));
    }
  }
  return found;
}

/** Whether each result is null, or comes from a `noalias` call and goes nowhere else. */
function returnsFreshMemory(body: Body): boolean {
  const returns = body.instructions().filter((node) => body.op(node) === Op.Ret);
  const origins = new Set(returns.map((node) => body.operand(node, 0)));
  for (const node of origins) {
    const op = body.op(node);
    if (op === Op.Phi || op === Op.Select) {
      for (const operand of body.operandsOf(node)) if (body.type(operand) === body.type(node)) origins.add(operand);
    } else if (op !== Op.Null) {
      const isFresh = op === Op.Call && attributesOfCall(body, node).some(({ result }) => result.includes("noalias"));
      if (!isFresh || capturesOf(body, node, "captures(address, ret: address, provenance)").length > 0) return false;
    }
  }
  return true;
}

function isSubsequence(target: readonly Access[], source: readonly Access[]): boolean {
  let next = 0;
  return target.every(({ key, promises }) => {
    const isMatch = (each: Access, index: number): boolean =>
      index >= next && each.key === key && promises.every((text) => each.promises.includes(text));
    next = source.findIndex(isMatch) + 1;
    return next > 0;
  });
}

/** Throws unless the target is sure to keep the promises of its header and of its instructions. */
export function checkMemoryPromises(header: Header, { source, target }: { source: Frame; target: Frame }): void {
  const ofHeader = header.withRole("aboutMemory");
  const ofAccesses = target.accesses.flatMap(({ promises }) => promises);
  const changed = (text: string): Error => new NotModelled(`${nameOf(text)}, where the accesses have changed`);
  // A header says nothing about stack slots.
  const accesses = target.accesses.filter(({ isLocal }) => !isLocal || target.accesses.some(isLocalPromise));
  const promise = ofHeader.at(0)?.text ?? ofAccesses.at(0);
  if (promise && !isSubsequence(accesses, source.accesses)) throw changed(promise);
  for (const { text } of ofHeader) {
    const isKept = ({ key }: Access): boolean => target.accesses.some((each) => each.key === key);
    const writes = source.accesses.filter(({ writes, isLocal }) => writes && !isLocal);
    if (nameOf(text) === "initializes" && !writes.every(isKept)) throw changed(text);
  }
  requireKeptCaptures(header, source.body);
}

/**
 * Where the source has poison, a refinement could still hand out a pointer that it promises to keep to itself. A source
 * that looks at the address, as a vectorised loop does to pick its version, has promised that nothing comes of it.
 */
export function requireKeptCaptures(header: Header, source: Body): void {
  const { body } = header;
  for (const { place, text } of header.withRole("aboutMemory")) {
    if (place === "result" && !returnsFreshMemory(body)) throw new NotModelled(`${nameOf(text)} on this result`);
    if (typeof place !== "number" || !/^(nocapture|captures)/.test(text)) continue;
    const [before, after] = [source, body].map((each) => capturesOf(each, each.arguments()[place], text));
    if (after.some((op) => !READING_ADDRESS.includes(op) || !before.includes(op))) {
      throw new NotModelled(`${nameOf(text)}, where the pointer may be captured`);
    }
  }
}

function isLocalPromise({ isLocal, promises }: Access): boolean {
  return isLocal && promises.length > 0;
}
