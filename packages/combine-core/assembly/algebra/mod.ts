// Algebra that no fixed pattern can say: it reaches to any depth, fits any opcode, or computes a predicate.
import { opOf, widthOf } from "../graph/nodes.ts";
import { Node, Op } from "../ir.ts";
import { narrowFloatCompare } from "./float_compares.ts";
import { mergeFloatTests, simplifyClassTest } from "./float_tests.ts";
import { narrowFloatArithmetic } from "./float_widths.ts";
import { absorbNot } from "./inversion.ts";
import { absorbNegation } from "./negation.ts";
import { sinkSelect } from "./selects.ts";
import { collectTerms } from "./terms.ts";

export function combineAlgebra(node: Node): bool {
  switch (opOf(node)) {
    case Op.Add:
    case Op.Mul:
      return collectTerms(node) || absorbNegation(node);
    case Op.Sub:
      return collectTerms(node) || absorbNegation(node) || absorbNot(node);
    case Op.And:
    case Op.Or:
    case Op.Xor:
      return (widthOf(node) === 1 && mergeFloatTests(node)) || absorbNot(node) || collectTerms(node);
    case Op.Select:
      return (widthOf(node) === 1 && mergeFloatTests(node)) || absorbNot(node) || sinkSelect(node);
    case Op.ICmp:
    case Op.UMin:
    case Op.UMax:
    case Op.SMin:
    case Op.SMax:
      return absorbNot(node);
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
