// What is known about values. A fact holds unless the value is poison, for every choice of undef.
import { Node } from "../ir.ts";

/** Called at the start of each sweep. */
export function resetFacts(): void {}

/** Called when an instruction's operands or flags change: drops what is cached for it and for all that depend on it. */
export function forgetFacts(_node: Node): void {}
