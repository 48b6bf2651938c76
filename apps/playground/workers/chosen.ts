import type { Subject } from "./combine_worker.ts";
import type { FunctionResult } from "./run.ts";
import type { Run } from "./use_run.ts";

/** The function that the panels show. */
export interface Chosen {
  function: FunctionResult;
  /** For questions to the worker. */
  subject: Subject;
}

/** The function of that name, or else the one that gained most. */
export function chosenOf({ result, job }: Run, name: string): Chosen | undefined {
  const found = result?.functions.find((candidate) => candidate.name === name) ?? result?.functions.at(0);
  return found && job && { function: found, subject: { jobId: job.id, functionIndex: found.index } };
}
