// Every family of calls that is known by name.
import { knowConstrainedCalls } from "./constrained.ts";
import { knowIntrinsicCalls } from "./intrinsics.ts";
import { knowMathCalls } from "./math.ts";
import { knowPredicateCalls } from "./predicates.ts";
import { knowStringCalls } from "./strings.ts";
import { knowTargetFloatCalls } from "./target_floats.ts";

export { foldKnownCall } from "./known.ts";
export { dropSign, simplifyPower } from "./math.ts";

knowStringCalls();
knowMathCalls();
knowConstrainedCalls();
knowIntrinsicCalls();
knowTargetFloatCalls();
knowPredicateCalls();
