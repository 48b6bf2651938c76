// Algebra that no fixed pattern can say: it reaches to any depth, or computes a predicate.
import { opOf, widthOf } from "../graph/nodes.ts";
import { Node, Op } from "../ir.ts";
import { narrowFloatCompare } from "./float_compares.ts";
import { mergeFloatTests, simplifyClassTest } from "./float_tests.ts";
import { narrowFloatArithmetic } from "./float_widths.ts";
import { absorbNegation } from "./negation.ts";
import { collectTerms } from "./terms.ts";

export function combineAlgebra(node: Node): bool {
  switch (opOf(node)) {
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
      return collectTerms(node) || absorbNegation(node);
    case Op.And:
    case Op.Or:
    case Op.Xor:
    case Op.Select:
      return widthOf(node) === 1 && mergeFloatTests(node);
    case Op.FCmp:
      return narrowFloatCompare(node) || simplifyClassTest(node);
    case Op.FPTrunc:
      return narrowFloatArithmetic(node);
    case Op.IsFPClass:
      return simplifyClassTest(node);
    default:
      return false;
  }
}
