// Gathers and scatters, for targets whose instructions address `base + index * scale + displacement`.
import { Parameter } from "../../../target/vocabulary.ts";
import { Node } from "../../ir.ts";
import { parameter } from "../description.ts";
import { isIndexedAccess } from "./access.ts";
import { makeContiguous } from "./contiguous.ts";
import { readdress } from "./readdress.ts";

export { selectGather } from "./select.ts";

/** Tried on every instruction while shaping. True if it made a rewrite. */
export function shapeGathers(node: Node): bool {
  return isIndexedAccess(node) && parameter(Parameter.Gathers) !== 0 && (makeContiguous(node) || readdress(node));
}
