import { SourceError } from "@dagfold/ir";

export const INPUT_NAME = "input.ll";
export const RULES_NAME = "my.rules";

/** What kept a run from finishing. */
export interface Problem {
  message: string;
  /** `column` counts bytes from 1. */
  place?: { editor: "source" | "rules"; line: number; column: number };
}

export function problemOf(error: unknown): Problem {
  if (!(error instanceof SourceError)) return { message: error instanceof Error ? error.message : String(error) };
  const { reason, fileName, line, column } = error;
  return { message: reason, place: { editor: fileName === RULES_NAME ? "rules" : "source", line, column } };
}
