import { loadBody, tenantOf } from "../engine/bodies.ts";
import type { Body } from "../model/body.ts";

export interface PrintedFunction {
  /** Takes the place of the source from `definition.start` to `definition.end`. */
  text: Uint8Array;
  /** Declarations of the intrinsics that the text needs and the module lacks. */
  declarations: string[];
}

/** Prints a changed function as an edit of its source, so that all that did not change keeps its bytes. */
export function printFunction(body: Body): PrintedFunction {
  return tenantOf(body.module).use((engine) => {
    loadBody(body, engine);
    const text = engine.bytesIn(engine.exports.printFunction()).slice();
    return { text, declarations: engine.declarationsIn(engine.exports.neededDeclarations()) };
  });
}
