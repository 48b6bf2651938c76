import { Body } from "./body.ts";
import type { Module } from "./module.ts";
import { NodeField, OperandField, Packed } from "./rows.ts";

/** The function whose {@link Packed} fields start at `at`, as a view on the pack. */
export function unpackBody(module: Module, { pack, at }: { pack: Int32Array; at: number }): Body {
  const nodeCount = pack[at + Packed.NodeCount];
  const operandCount = pack[at + Packed.OperandCount];
  const wordCount = pack[at + Packed.WordCount];
  const nodes = at + Packed.Size;
  const operands = nodes + nodeCount * NodeField.Size;
  const words = operands + operandCount * OperandField.Size;
  return new Body(
    {
      module,
      definition: module.functions[pack[at + Packed.Function]],
      traits: pack[at + Packed.Traits],
      dialect: pack[at + Packed.Dialect],
      entry: pack[at + Packed.Entry],
      spelling: pack[at + Packed.Spelling],
    },
    {
      nodes: pack.subarray(nodes, operands),
      nodeCount,
      operands: pack.subarray(operands, words),
      operandCount,
      words: pack.subarray(words, words + wordCount),
      wordCount,
    },
  );
}

/** The places in `Module.functions` of those in a pack. */
export function functionsIn(pack: Int32Array): number[] {
  const indices: number[] = [];
  for (let at = 0; at < pack.length; at += pack[at + Packed.Length]) indices.push(pack[at + Packed.Function]);
  return indices;
}
