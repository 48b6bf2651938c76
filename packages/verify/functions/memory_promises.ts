// Promises about memory are not modelled. The target keeps one if the source made it too, and the target does nothing
// that the promise is about and that the source does not do.
import { type Attributes, type Body, Op } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { nameOf } from "./attributes.ts";
import type { Access, Frame } from "./frame.ts";
import type { Header } from "./header.ts";

/** These give a pointer that is based on their operand, and reveal nothing. */
const DERIVING: readonly Op[] = [
  ...[Op.GetElementPtr, Op.BitCast, Op.Phi, Op.Select, Op.Freeze, Op.PtrMask, Op.VectorReverse],
  ...[Op.ExtractElement, Op.InsertElement, Op.ShuffleVector, Op.ExtractValue, Op.InsertValue],
];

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
  if (op !== Op.Call) return ADDRESS_OPERAND[op] === position;
  if (position === 0) return true;
  const texts = attributesOfCall(body, user).flatMap(({ parameters }) => parameters[position - 1] ?? []);
  return texts.some((text) => text === "nocapture" || text === "captures(none)" || text === anywhere);
}

function keepsUncaptured(body: Body, origin: number, promise: string): boolean {
  const based = new Set([origin]);
  const instructions = body.instructions();
  for (const pointer of based) {
    for (const user of instructions) {
      for (const [position, operand] of body.operandsOf(user).entries()) {
        if (operand !== pointer) continue;
        if (DERIVING.includes(body.op(user))) based.add(user);
        else if (!allowsUse(promise, body, [user, position])) return false;
      }
    }
  }
  return true;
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
      if (!isFresh || !keepsUncaptured(body, node, "captures(address, ret: address, provenance)")) return false;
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
  for (const { place, text } of ofHeader) {
    const isKept = ({ key }: Access): boolean => target.accesses.some((each) => each.key === key);
    const writes = source.accesses.filter(({ writes, isLocal }) => writes && !isLocal);
    if (nameOf(text) === "initializes" && !writes.every(isKept)) throw changed(text);
    if (place === "result" && !returnsFreshMemory(target.body)) throw new NotModelled(`${nameOf(text)} on this result`);
    const limitsCapture = typeof place === "number" && /^(nocapture|captures)/.test(text);
    if (limitsCapture && !keepsUncaptured(target.body, target.body.arguments()[place], text)) {
      throw new NotModelled(`${nameOf(text)}, where the pointer may be captured`);
    }
  }
}

function isLocalPromise({ isLocal, promises }: Access): boolean {
  return isLocal && promises.length > 0;
}
