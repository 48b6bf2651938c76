import { coreFor, type FunctionValue } from "./lanes_core.ts";

/** What assembly/analysis/facts/queries.ts exports. */
interface FrequencyExports {
  askFrequency(instruction: number): number;
}

/** How often an instruction runs for one call of its function, by branch weights or else by a guess. */
export function blockFrequency(instruction: FunctionValue): number {
  return (coreFor(instruction).exports as unknown as FrequencyExports).askFrequency(instruction.node);
}
