// Text for people: messages, traces and graphs. These work on rows in any state.
import { loadNode, tenantOf } from "../engine/bodies.ts";
import type { Body } from "../model/body.ts";
import { decodeText } from "../model/bytes.ts";
import { printFunction } from "./print_function.ts";

/** A value as an operand, without its type: `%x`, `@g`, `-1`, `<i8 1, i8 2>`. A new node without a name is `%newROW`. */
export function formatValue(body: Body, node: number): string {
  return format({ body, node }, "formatValue");
}

/** An instruction with its present operands, on one line. */
export function formatInstruction(body: Body, node: number): string {
  return format({ body, node }, "formatInstruction");
}

function format({ body, node }: { body: Body; node: number }, method: "formatValue" | "formatInstruction"): string {
  if (!(node >= 0 && node < body.nodeCount)) throw new RangeError(`@${body.definition.name} has no node ${node}`);
  return tenantOf(body.module).use((engine) => {
    loadNode({ body, node }, engine);
    return engine[method](node);
  });
}

/** The whole function, as {@link printFunction} writes it. */
export function formatFunction(body: Body): string {
  const { text } = printFunction(body);
  return decodeText(text, 0, text.length);
}
