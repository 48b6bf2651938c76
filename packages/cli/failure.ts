import { OptionError } from "@dagfold/combine-core";
import { SourceError } from "@dagfold/ir";
import { CommandError, ExitStatus } from "./command.ts";
import { describeShortage, isOutOfMemory } from "./memory.ts";

/** How a run ends, as plain data that can pass between threads. */
export interface Failure {
  message: string;
  status: ExitStatus;
}

/** A failure that another thread has already put into words. */
export class RelayedFailure extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** The input or an option is at fault, and the core can go on with another file. */
export function isAboutInput(error: unknown): boolean {
  return error instanceof SourceError || error instanceof OptionError || error instanceof CommandError;
}

/** Only a fault of dagfold's own shows a stack trace. */
export function describeFailure(error: unknown): Failure {
  if (error instanceof RelayedFailure) return error.failure;
  if (error instanceof SourceError) return { message: error.message, status: ExitStatus.BadInput };
  if (error instanceof CommandError || error instanceof OptionError) {
    const status = error instanceof CommandError ? error.status : ExitStatus.BadInput;
    return { message: `dagfold: error: ${error.message}`, status };
  }
  if (isOutOfMemory(error)) return describeFailure(new CommandError(describeShortage()));
  const detail = error instanceof Error ? error.stack : String(error);
  return { message: `dagfold: internal error: ${detail}`, status: ExitStatus.InternalError };
}
