// Attributes and metadata that promise something about a value. They often fail on the inputs of a run.

import { interestingBits } from "../../interpreter/edge_values.ts";
import type { FunctionBuilder } from "./builder.ts";
import { laneText, type Type } from "./types.ts";

/** The bounds of a range that is not empty, or undefined if the draw or the type gives none. */
function someBounds({ random }: FunctionBuilder, { lane }: Type): string[] | undefined {
  if (lane.float || lane.isPointer || lane.bits === 1) return undefined;
  const bounds = [0, 1].map(() => laneText(interestingBits(lane, random), lane));
  return bounds[0] === bounds[1] ? undefined : bounds;
}

function somePromise(builder: FunctionBuilder, type: Type): string {
  if (type.lane.float) return `nofpclass(${builder.random.pick(["nan", "inf", "zero", "nan ninf", "nsub nnorm"])}) `;
  if (type.lane.isPointer) return type.lanes === 0 ? "nonnull " : "";
  const bounds = someBounds(builder, type);
  return bounds ? `range(${type.lane.text} ${bounds.join(", ")}) ` : "";
}

/** For a parameter or a result: once in `odds` times a promise about its values. Each attribute ends in a space. */
export function someAttributes(builder: FunctionBuilder, type: Type, odds: number): string {
  return (builder.oneIn(odds) ? somePromise(builder, type) : "") + (builder.oneIn(4 * odds) ? "noundef " : "");
}

/** For a load. Each attachment starts with a comma. */
export function someMetadata(builder: FunctionBuilder, type: Type): string {
  const bounds = builder.oneIn(6) ? someBounds(builder, type) : undefined;
  const range = bounds ? `, !range !{${bounds.map((bound) => `${type.lane.text} ${bound}`).join(", ")}}` : "";
  return range + (builder.oneIn(16) ? ", !noundef !{}" : "");
}
