import { Node } from "../../../ir.ts";
import { simplifyByOrdering } from "../by_ordering.ts";
import { simplifyPiecewise } from "../piecewise.ts";
import { hasCases } from "./tree.ts";

export function simplifyCases(node: Node): bool {
  return hasCases(node) && (simplifyPiecewise(node) || simplifyByOrdering(node));
}
