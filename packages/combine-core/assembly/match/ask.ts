// Puts a rule's questions to the analyses.
import { FactCode } from "../../rule_language/table/format.ts";
import { isConstant, typeOf, widthOf } from "../graph/nodes.ts";
import { isVector } from "../graph/types.ts";
import { useCount } from "../graph/uses.ts";
import { Node } from "../ir.ts";
import { allOnes, fromUnsigned, Int, signedMax, signedMin } from "../numbers/integer.ts";
import { isSplat } from "../vector/mod.ts";

/** Guards are answered; of facts, nothing is known yet. */
export function ask(fact: FactCode, a: Node, b: Node, immediate: i32): Int {
  if (fact === FactCode.UnsignedMax) return allOnes(widthOf(a));
  if (fact === FactCode.SignedMin) return signedMin(widthOf(a));
  if (fact === FactCode.SignedMax) return signedMax(widthOf(a));
  if (fact <= FactCode.UnsignedMin) return fromUnsigned((fact === FactCode.SignBits) as u64, widthOf(a));
  if (fact === FactCode.IsConstant) return isConstant(a) as Int;
  if (fact === FactCode.IsVector) return isVector(typeOf(a)) as Int;
  if (fact === FactCode.IsSplat) return isSplat(a, immediate) as Int;
  if (fact === FactCode.OneUse) return (useCount(a) === 1) as Int;
  return (fact === FactCode.Same && a === b) as Int;
}
