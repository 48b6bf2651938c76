import { type LaneOrigin, laneOrigins, type ValueFacts, valueFacts } from "@dagfold/combine-core";
import { formatInstruction, formatValue, isInstructionOp } from "@dagfold/ir";
import type { Step } from "./replay.ts";

export interface Inspection {
  text: string;
  facts: ValueFacts | undefined;
  /** For a vector: where each lane comes from, and the vectors that lanes come from. */
  lanes: { origins: LaneOrigin[]; sources: { node: number; name: string; length: number }[] } | undefined;
}

/** What is known about a value after the step, or before it if the step deletes the value. */
export function inspect(step: Step, key: number): Inspection | undefined {
  for (const { body, keys } of [step.after, step.before]) {
    const node = [...keys].find(([, lasting]) => lasting === key)?.[0];
    if (node === undefined) continue;
    const { types } = body.module;
    const origins = laneOrigins({ body, node });
    const vectors = new Set(origins?.flatMap((origin) => (origin.kind === "lane" ? [origin.source] : [])));
    const sources = [...vectors].map((source) => ({
      node: source,
      name: formatValue(body, source),
      length: types.lanes(body.type(source)),
    }));
    return {
      text: isInstructionOp(body.op(node))
        ? formatInstruction(body, node)
        : `${types.format(body.type(node))} ${formatValue(body, node)}`,
      facts: valueFacts({ body, node }),
      lanes: origins && { origins, sources },
    };
  }
  return undefined;
}
