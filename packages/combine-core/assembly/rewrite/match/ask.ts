// Puts a rule's questions to the analyses.

import { FactCode } from "../../../rule_language/table/format.ts";
import {
  alwaysEither,
  haveNoCommonBits,
  implies,
  impliesPoison,
  isKnown,
  isKnownNegative,
  isKnownNonNegative,
  isKnownNonZero,
  isNeverBelowZero,
  isNeverInfinite,
  isNeverNaN,
  isNeverNegativeZero,
  isNeverZero,
  isNotPoison,
  isNotUndef,
  isPowerOfTwo,
  isPowerOfTwoOrZero,
  isSignClear,
  knownOnes,
  knownZeros,
  neverBoth,
  signBitsOf,
  signedMaxOf,
  signedMinOf,
  unsignedMaxOf,
  unsignedMinOf,
} from "../../analysis/facts/mod.ts";
import { isSplat } from "../../analysis/lanes/splat.ts";
import { blockOf, isConstant, isInstruction, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Node } from "../../ir.ts";
import { fromUnsigned, Int } from "../../numbers/integer.ts";
import { slot } from "./program.ts";

/** The answer holds where the root of the match is. */
export function ask(fact: FactCode, a: Node, b: Node, immediate: i32): Int {
  const root = slot(0);
  switch (fact) {
    case FactCode.Zeros:
      return knownZeros(a, root);
    case FactCode.Ones:
      return knownOnes(a, root);
    case FactCode.SignBits:
      return fromUnsigned(signBitsOf(a, root), widthOf(a));
    case FactCode.UnsignedMin:
      return unsignedMinOf(a, root);
    case FactCode.UnsignedMax:
      return unsignedMaxOf(a, root);
    case FactCode.SignedMin:
      return signedMinOf(a, root);
    case FactCode.SignedMax:
      return signedMaxOf(a, root);
    default:
      return isTrue(fact, a, b, immediate, root) as Int;
  }
}

function isTrue(fact: FactCode, a: Node, b: Node, immediate: i32, root: Node): bool {
  switch (fact) {
    case FactCode.Nonneg:
      return isKnownNonNegative(a, root);
    case FactCode.Negative:
      return isKnownNegative(a, root);
    case FactCode.Nonzero:
      return isKnownNonZero(a, root);
    case FactCode.IsPow2:
      return isPowerOfTwo(a, root);
    case FactCode.IsPow2OrZero:
      return isPowerOfTwoOrZero(a, root);
    case FactCode.NoCommonBits:
      return haveNoCommonBits(a, b, root);
    case FactCode.Known:
      return isKnown(immediate, a, b, root);
    case FactCode.Implies:
      return implies(a, b);
    case FactCode.NeverBoth:
      return neverBoth(a, b);
    case FactCode.AlwaysEither:
      return alwaysEither(a, b);
    case FactCode.NeverNan:
      return isNeverNaN(a, root);
    case FactCode.NeverInfinite:
      return isNeverInfinite(a, root);
    case FactCode.NeverZero:
      return isNeverZero(a, root);
    case FactCode.NeverNegativeZero:
      return isNeverNegativeZero(a, root);
    case FactCode.NeverBelowZero:
      return isNeverBelowZero(a, root);
    case FactCode.SignClear:
      return isSignClear(a, root);
    case FactCode.NotPoison:
      return isNotPoison(a, root);
    case FactCode.NotUndef:
      return isNotUndef(a, root);
    case FactCode.ImpliesPoison:
      return impliesPoison(a, b);
    case FactCode.IsConstant:
      return isConstant(a);
    case FactCode.IsVector:
      return isVector(typeOf(a));
    case FactCode.IsSplat:
      return isSplat(a, immediate);
    case FactCode.SameBlock:
      return isInstruction(a) && blockOf(a) === blockOf(root);
    case FactCode.OneUse:
      return useCount(a) === 1;
    default:
      assert(fact === FactCode.Same);
      return a === b;
  }
}
