// The core that answers questions about lanes. It keeps the last function, so that many questions cost one load.
import type { Body } from "@dagfold/ir";
import { compiledCore } from "../runtime/binary.ts";
import { Core } from "../runtime/core.ts";

/** An argument, instruction or constant of a function that `parseBody` returned. */
export interface FunctionValue {
  body: Body;
  node: number;
}

/** What assembly/analysis/lanes/queries.ts exports. */
interface LaneExports {
  askIsSplat(value: number, lane: number): number;
  askSplatScalar(value: number): number;
  askOriginSource(value: number, lane: number): number;
  askOriginLane(value: number, lane: number): number;
}

let core: Core | undefined;
let loaded: Body | undefined;

export function coreFor({ body, node }: FunctionValue): { core: Core; exports: LaneExports } {
  if (!Number.isInteger(node) || node < 1 || node >= body.nodeCount) {
    throw new RangeError(`@${body.definition.name} has no node ${node}`);
  }
  core ??= new Core(compiledCore());
  if (loaded !== body) {
    loaded = undefined;
    core.load(body);
    core.exports.loadFunction();
    core.exports.beginQueries();
    loaded = body;
  }
  core.catchUp();
  return { core, exports: core.exports as unknown as LaneExports };
}
