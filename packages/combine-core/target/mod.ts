export { checkTarget, type TargetOptions } from "./detect.ts";
export { formatSelection, type SelectedInstruction, type Selection } from "./listing.ts";
export { Selector } from "./selector.ts";
export {
  type Condition,
  type Instruction,
  type Target,
  TargetError,
  type TargetParameters,
  type Variant,
} from "./target.ts";
export { Multiply } from "./vocabulary.ts";
