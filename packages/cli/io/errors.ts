import { getSystemErrorMap } from "node:util";
import { CommandError } from "../command.ts";

/** Turns a failed system call into a message like `cannot read a.ll: permission denied`. Other errors pass through. */
export function explain(error: unknown, action: string): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return reason ? new CommandError(`cannot ${action}: ${reason}`) : error;
}
