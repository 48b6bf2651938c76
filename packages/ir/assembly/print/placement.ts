import { Node, nodes } from "../model/rows.ts";

/** It has no source text. */
export function isNew(node: Node): bool {
  return nodes.at(node).textEnd === 0;
}

/** It is printed before its anchor: it is new, or has moved there. */
export function isInserted(node: Node): bool {
  return isNew(node) || nodes.at(node).anchor !== node;
}
