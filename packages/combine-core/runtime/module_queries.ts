// Answers to the core's questions about what is not in the rows.
import { type Body, type Global, isIntrinsicOp, Op } from "@dagfold/ir";
import { GlobalKind } from "./global_kind.ts";

export function describeGlobal(global: Global): GlobalKind {
  const { kind, isDeclaration, isConstant } = global;
  if (isConstant && global.hasDefinitiveInitializer) return GlobalKind.Constant;
  // A declaration may be an alias in another module, and the linker may merge constants.
  if (kind === "variable") return isDeclaration || isConstant ? GlobalKind.Other : GlobalKind.Variable;
  if (!global.isIntrinsic) return GlobalKind.Other;
  const { name } = global;
  if (/^llvm\.lifetime\.(start|end)\b/.test(name)) return GlobalKind.LifetimeMarker;
  if (/^llvm\.mem(cpy|move)\.p\d/.test(name)) return GlobalKind.MemoryCopy;
  return /^llvm\.memset\.p\d/.test(name) ? GlobalKind.MemorySet : GlobalKind.Other;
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
