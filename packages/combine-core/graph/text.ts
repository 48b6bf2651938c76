import type { Graph, GraphNode } from "./graph.ts";

/**
 * The graph in the manner of LLVM's SelectionDAG dumps: `t2: i32 = add nsw t0, Constant:i32<1>`. A node with an effect
 * takes a chain as its first operand, and has one (`ch`) as its last result.
 */
export function formatGraph({ nodes, blocks }: Graph): string {
  const nodeById = new Map(nodes.map((node) => [node.id, node]));
  const blockNames = new Map(blocks.map(({ id, name }) => [id, name]));

  const operand = (id: string): string => {
    const node = nodeById.get(id);
    if (!node) return `BasicBlock<${blockNames.get(id)}>`;
    if (node.kind !== "constant") return id;
    return `${node.op === "global" ? "GlobalAddress" : "Constant"}:${node.type}<${node.value}>`;
  };
  const chain = (id: string): string => {
    const node = nodeById.get(id);
    if (!node) return "EntryToken";
    return node.value ? `${id}:1` : id;
  };
  const line = (node: GraphNode): string => {
    if (node.kind === "argument") return `  ${node.id}: ${node.type} = Argument<${node.value}>`;
    const results = [...(node.value ? [node.type] : []), ...(node.chain || !node.value ? ["ch"] : [])];
    const operands = [...(node.chain ? [chain(node.chain)] : []), ...node.operands.map(operand)];
    const operation = [node.op, ...node.modifiers, operands.join(", ")].join(" ").trimEnd();
    return `  ${node.id}: ${results.join(",")} = ${operation}${node.value ? `  ; ${node.value}` : ""}`;
  };

  return [
    ...nodes.filter((node) => node.kind === "argument").map(line),
    ...blocks.flatMap((block) => [`${block.name}:`, ...block.nodes.map((id) => line(nodeById.get(id) as GraphNode))]),
  ].join("\n");
}
