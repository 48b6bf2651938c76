// Turns to one of the functions whose text the host has loaded.

import { Description, Job } from "../../memo/records.ts";
import { Defined } from "../../parse/defined.ts";
import { get } from "../access.ts";
import { describeGlobal } from "./host.ts";
import { FUNCTIONS, job, narrowText, setJob } from "./memory.ts";

/** For a function whose header the parser has read. */
const OWN_DESCRIPTION: usize = memory.data(Description.Size * 4);

/** The addresses after the function's name and after its `{`. */
export let parametersStart: usize = 0;
export let blocksStart: usize = 0;
export let traits: i32 = 0;

/** `index` is its place at `Job.Functions`. */
export function enterFunction(index: i32): void {
  const defined = FUNCTIONS + (index as usize) * Defined.Size * 4;
  const shared = get(defined, Defined.Description) as usize;
  const description = shared !== 0 ? shared : OWN_DESCRIPTION;
  if (shared === 0 || get(shared, Description.Class) === 0) describeGlobal(get(defined, Defined.Model), description);
  const shift = job(Job.TextShift);
  parametersStart = (get(defined, Defined.NameEnd) - shift) as usize;
  blocksStart = (get(defined, Defined.BodyStart) + 1 - shift) as usize;
  narrowText(parametersStart, (get(defined, Defined.End) - shift) as usize);
  traits = get(description, Description.Traits);
  setJob(Job.Context, get(description, Description.Context));
  setJob(Job.ReturnType, get(description, Description.Type));
  setJob(Job.Dialect, job(Job.ModuleDialect));
}
