// Gathers and scatters, for targets whose instructions address `base + index * scale + displacement`.
import { Parameter } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { isIndexedAccess } from "../../cost/gathers/access.ts";
import { Node } from "../../ir.ts";
import { makeContiguous } from "./contiguous.ts";
import { readdress } from "./readdress.ts";

/** Tried on every instruction while shaping. True if it made a rewrite. */
export function shapeGathers(node: Node): bool {
  return isIndexedAccess(node) && parameter(Parameter.Gathers) !== 0 && (makeContiguous(node) || readdress(node));
}
