import { type Body, formatInstruction, formatValue } from "@dagfold/ir";
import type { Core } from "./core.ts";

/** One step of the combiner. Nodes keep their numbers from step to step. */
export interface Rewrite {
  /** The rule or combine. */
  name: string;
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

export function traceRewrites(
  core: Core,
  { nameOf, onRewrite }: { nameOf(id: number): string; onRewrite(rewrite: Rewrite): void },
): void {
  let removed: number[] = [];
  let before: string[] = [];
  core.listen({
    before(nodes) {
      const body = core.body();
      removed = nodes.reverse();
      before = removed.map((node) => formatInstruction(body, node));
    },
    after({ id, root, replacement, added }) {
      const name = nameOf(id);
      const body = core.body();
      const after = added.map((node) => formatInstruction(body, node));
      if (replacement !== 0 && !added.includes(replacement)) after.push(formatValue(body, replacement));
      onRewrite({ name, functionName: body.definition.name, body, root, replacement, removed, added, before, after });
    },
  });
}
