export { compileTarget } from "./compile.ts";
export { checkTarget, type TargetOptions } from "./detect.ts";
export { explainTargets, type TargetChoice } from "./explain.ts";
export { formatSelection, type SelectedInstruction, type SelectedLoop, type Selection } from "./listing.ts";
export { Selector } from "./selector.ts";
export {
  type ByteRange,
  type Implications,
  type Instruction,
  type ProcessorCondition,
  type Target,
  TargetError,
  type TargetParameters,
  type TargetVariant,
} from "./target.ts";
export { Branching, Gathers, Multiply } from "./vocabulary.ts";
