// Which values may be undef in part, so that two uses may see different bits.
import { Op } from "@dagfold/ir";
import { mayBeUndefined } from "./description.ts";
import type { Node, Program } from "./program.ts";

const found = new WeakMap<Program, Set<Node>>();

/** It is neither undef nor poison. */
export function isWellDefined({ kind, op, promises }: Node): boolean {
  const isPromised = (kind === "argument" || kind === "event") && promises.some(mayBeUndefined);
  return isPromised || kind === "slot" || op === Op.Freeze;
}

function findVarying(program: Program, hasUndefMasks: boolean): Set<Node> {
  const mayMakeUndef = ({ kind, op, shape, chooses }: Node): boolean => {
    if (kind === "constant") return /\bundef\b/.test(shape);
    if (kind === "pure") return op === Op.Call ? chooses === true : op === Op.ShuffleVector && hasUndefMasks;
    return kind !== "phi";
  };
  const nodes = [...program.arguments, ...program.constants.values(), ...program.instructions];
  const varying = new Set(nodes.filter((node) => mayMakeUndef(node) && !isWellDefined(node)));
  for (const { users } of varying) for (const user of users) if (!isWellDefined(user)) varying.add(user);
  return varying;
}

export function mayBeUndef(node: Node, hasUndefMasks: boolean): boolean {
  const varying = found.get(node.program) ?? findVarying(node.program, hasUndefMasks);
  found.set(node.program, varying);
  return varying.has(node);
}
