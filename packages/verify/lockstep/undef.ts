// Which values may be undef in part, so that two uses may see different bits.
import { Op } from "@dagfold/ir";
import { remembered } from "../smt/remembered.ts";
import { mayBeUndefined } from "./description.ts";
import type { Node, Program } from "./program.ts";

const MOST_PHI_SOURCES = 64;
const found = new WeakMap<Program, Set<Node>>();

/** A phi that only ever takes well-defined values, also by way of other phis. */
const takesWellDefined = remembered((phi: Node): boolean => {
  const sources = new Set([phi]);
  for (const node of sources) {
    const isPlainPhi = node.kind === "phi" && node.flags === 0 && node.promises.length === 0;
    if (isPlainPhi && sources.size < MOST_PHI_SOURCES) for (const operand of node.operands) sources.add(operand);
    else if (node.kind === "phi" || !(node.op === Op.Int || node.op === Op.Null || isWellDefined(node))) return false;
  }
  return true;
});

/** It is neither undef nor poison. */
export function isWellDefined(node: Node): boolean {
  const { kind, op, promises } = node;
  if (kind === "phi") return takesWellDefined(node);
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
