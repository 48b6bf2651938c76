import { formatValue, isConstantOp, Op, TypeKind } from "@dagfold/ir";
import { coreFor, type FunctionValue } from "./lanes_core.ts";

/** Where one lane comes from. `text` spells the source as an operand: `%x`, `7`, `poison`. */
export type LaneOrigin =
  | { kind: "lane"; source: number; lane: number; text: string }
  | { kind: "scalar"; source: number; text: string }
  | { kind: "constant" | "undef" | "poison"; text: string };

/**
 * The origin of each lane of a fixed vector, through any number of shuffles, inserts, extracts, reversals and selects
 * with a constant condition. A lane that none of these made is its own origin. Undefined for any other type.
 */
export function laneOrigins(value: FunctionValue): LaneOrigin[] | undefined {
  const { core, exports } = coreFor(value);
  const { types } = value.body.module;
  const type = value.body.type(value.node);
  if (types.kind(type) !== TypeKind.Vector) return undefined;
  const found = Array.from({ length: types.lanes(type) }, (_, lane) => ({
    source: exports.askOriginSource(value.node, lane),
    lane: exports.askOriginLane(value.node, lane),
  }));
  const body = core.body();
  return found.map(({ source, lane }): LaneOrigin => {
    const op = body.op(source);
    const text = formatValue(body, source);
    if (lane >= 0) return { kind: "lane", source, lane, text };
    if (!isConstantOp(op)) return { kind: "scalar", source, text };
    return { kind: op === Op.Undef ? "undef" : op === Op.Poison ? "poison" : "constant", text };
  });
}
