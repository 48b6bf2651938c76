// What is left of a term for an instruction that narrows with saturation.
import { clamp, greatestOf, leastOf, wrap } from "../terms/arithmetic.ts";
import { Bundle, holes } from "../terms/bundle.ts";
import { Kind } from "../terms/term.ts";

/** The bundle with each constant read as signed only if the other terms need that. */
export function withFittingConstants(bundle: Bundle, bits: i32): Bundle {
  let isSigned = false;
  for (let lane = 0; lane < bundle.length; lane++)
    isSigned = isSigned || (bundle[lane].kind !== Kind.Constant && bundle[lane].low < 0);
  const fitted = bundle.slice();
  for (let lane = 0; lane < bundle.length; lane++)
    if (bundle[lane].kind === Kind.Constant) fitted[lane] = wrap(bundle[lane], bits, isSigned);
  return fitted;
}

/**
 * Terms of twice the width that give these when they are saturated to `bits` bits. All must fit those.
 * `isSigned` and `isSourceSigned` say how the result and the wide lanes are read.
 */
export function beforeSaturation(bundle: Bundle, bits: i32, isSigned: bool, isSourceSigned: bool): Bundle {
  const wide = holes(bundle.length);
  for (let lane = 0; lane < wide.length; lane++) {
    const term = bundle[lane];
    const least = term.low === leastOf(bits, isSigned) ? leastOf(2 * bits, isSourceSigned) : term.low;
    const greatest = term.high === greatestOf(bits, isSigned) ? greatestOf(2 * bits, isSourceSigned) : term.high;
    wide[lane] = term.kind === Kind.Clamp ? clamp(term.x, least, greatest) : term;
  }
  return wide;
}
