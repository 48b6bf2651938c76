import type { Address, Body } from "@dagfold/ir";
import type { Core } from "./core.ts";

/** One step of the combiner. Nodes keep their numbers from step to step. */
export interface Rewrite {
  /** The rule or combine. */
  name: string;
  /** True for a rule of the `rules` option, which may have the name of a built-in one. */
  isUserRule: boolean;
  functionName: string;
  /** The function just after the step. It is a view on the core's memory: `clone()` it to keep it. */
  body: Body;
  root: number;
  /** What stands for the root now: 0 if it was just deleted, the root itself if it changed in place. */
  replacement: number;
  /** The instructions that died or changed in place, operands first. */
  removed: number[];
  /** The instructions that are new or changed in place, operands first. */
  added: number[];
  /** The text of `removed`. */
  before: string[];
  /** The text of `added`, or of the replacement if nothing was added. */
  after: string[];
}

/** Puts together what the core tells before and after each rewrite. */
export class Tracer {
  private readonly core: Core;
  private removed: number[] = [];
  private before: string[] = [];

  constructor(core: Core) {
    this.core = core;
  }

  noteRemoved(nodes: Address): void {
    this.removed = [...this.core.wordsIn(nodes)].reverse();
    this.before = this.removed.map((node) => this.core.formatInstruction(node));
  }

  describe(
    cause: Pick<Rewrite, "name" | "isUserRule">,
    change: { root: number; replacement: number; added: Address },
  ): Rewrite {
    const { core, removed, before } = this;
    const { root, replacement } = change;
    const added = [...core.wordsIn(change.added)];
    const after = added.map((node) => core.formatInstruction(node));
    if (replacement !== 0 && !added.includes(replacement)) after.push(core.formatValue(replacement));
    const body = core.body();
    return { ...cause, functionName: body.definition.name, body, root, replacement, removed, added, before, after };
  }
}
