import { Node } from "../ir.ts";

/** Tried last on every instruction, pinned ones included. True if it made a rewrite. */
export function combineWithFacts(_node: Node): bool {
  return false;
}
