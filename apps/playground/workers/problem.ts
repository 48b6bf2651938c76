import type { Rule } from "@dagfold/combine-core";
import { SourceError } from "@dagfold/ir";

export const INPUT_NAME = "input.ll";
export const RULES_NAME = "my.rules";

export interface TextPlace {
  editor: "source" | "rules";
  line: number;
  /** Counts bytes from 1. */
  column: number;
}

/** What kept a run from finishing. */
export interface Problem {
  message: string;
  place?: TextPlace;
  /** Detecting the target would cure it. */
  isWrongTarget?: boolean;
}

export class WrongTarget extends Error {}

export function placeOf({ location: { line, column } }: Rule): TextPlace {
  return { editor: "rules", line, column };
}

export function problemOf(error: unknown): Problem {
  if (error instanceof WrongTarget) return { message: error.message, isWrongTarget: true };
  if (!(error instanceof SourceError)) return { message: error instanceof Error ? error.message : String(error) };
  const { reason, fileName, line, column } = error;
  return { message: reason, place: { editor: fileName === RULES_NAME ? "rules" : "source", line, column } };
}
