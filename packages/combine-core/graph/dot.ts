import type { Graph, GraphNode } from "./graph.ts";

export interface TitledGraph {
  title: string;
  graph: Graph;
}

const longestLine = 60;

/** One Graphviz drawing with the graphs side by side. Data flows down; chains are dashed and control flow is bold. */
export function formatDot(graphs: readonly TitledGraph[]): string {
  return [
    "digraph dagfold {",
    '  graph [fontname="monospace"];',
    '  node [fontname="monospace", shape=box, style=rounded];',
    '  edge [fontname="monospace", fontsize=9];',
    ...graphs.flatMap((graph, index) => cluster(graph, `g${index}_`)).map(indent),
    "}",
  ].join("\n");
}

function cluster({ title, graph }: TitledGraph, prefix: string): string[] {
  const nodeById = new Map(graph.nodes.map((node) => [node.id, node]));
  const vertex = (node: GraphNode): string => {
    const operation = node.kind === "instruction" ? [node.op, ...node.modifiers].join(" ") : "";
    const text = label(operation, node.value && `${node.type} ${node.value}`);
    return `${prefix}${node.id} [label=${text}${node.kind === "constant" ? ", shape=plaintext" : ""}];`;
  };
  const edge = (from: string, to: string, style: string): string => `${prefix}${from} -> ${prefix}${to} [${style}];`;
  const edges = ({ id, op, operands, chain }: GraphNode): string[] => [
    ...operands.map((operand, index) => {
      if (nodeById.has(operand)) return edge(operand, id, operands.length > 1 ? `headlabel=${index}` : "");
      return op === "phi" ? edge(operand, id, `headlabel=${index}, style=dotted`) : edge(id, operand, "style=bold");
    }),
    ...(chain ? [edge(chain, id, "style=dashed, color=blue")] : []),
  ];

  return subgraph(prefix, [
    `label=${label(title)};`,
    ...graph.nodes.filter((node) => node.kind !== "instruction").map(vertex),
    ...graph.blocks.flatMap((block) =>
      subgraph(prefix + block.id, [
        'label="";',
        `${prefix}${block.id} [label=${label(block.name)}, style=filled];`,
        ...block.nodes.map((id) => vertex(nodeById.get(id) as GraphNode)),
      ]),
    ),
    ...graph.nodes.flatMap(edges),
  ]);
}

function subgraph(name: string, lines: string[]): string[] {
  return [`subgraph cluster_${name} {`, ...lines.map(indent), "}"];
}

function indent(line: string): string {
  return `  ${line}`;
}

/** A string in which Graphviz finds no escape, entity or markup. */
function label(...lines: string[]): string {
  const plain = (line: string): string =>
    (line.length > longestLine ? `${line.slice(0, longestLine - 3)}...` : line)
      .replace(/\p{Cc}|\p{Cs}/gu, " ")
      .replace(/["\\]/g, "\\$&")
      .replaceAll("&", "&amp;");
  return `"${lines.filter(Boolean).map(plain).join("\\n")}"`;
}
