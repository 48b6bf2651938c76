// Answers to the core's questions about what is not in the rows.
import { type Body, type Global, isIntrinsicOp, Op } from "@dagfold/ir";
import { CalleeKind } from "./callee_kind.ts";

export function describeIntrinsic({ kind, name }: Global): CalleeKind {
  if (kind === "variable") return CalleeKind.Other;
  if (/^llvm\.lifetime\.(start|end)\b/.test(name)) return CalleeKind.LifetimeMarker;
  if (/^llvm\.mem(cpy|move)\.p\d/.test(name)) return CalleeKind.MemoryCopy;
  return /^llvm\.memset\.p\d/.test(name) ? CalleeKind.MemorySet : CalleeKind.Other;
}

/** Whether `first` can stand for `second` with its attributes and metadata as they are. */
export function promisesNoMore(body: Body, { first, second }: { first: number; second: number }): boolean {
  const { module } = body;
  // A coroutine can resume on another thread, where a call that reads no memory gives another result.
  if (body.op(first) === Op.Call && body.definition.attributes.has("presplitcoroutine")) return false;
  if (body.op(first) === Op.Call || isIntrinsicOp(body.op(first))) {
    const spell = (call: number): string => JSON.stringify(module.callAttributes(body, call));
    if (spell(first) !== spell(second)) return false;
  }
  const promised = module.metadataOf(body, second);
  return [...module.metadataOf(body, first)].every(([kind, text]) => kind === "dbg" || promised.get(kind) === text);
}
