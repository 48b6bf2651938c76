export { formatDot, type TitledGraph } from "./dot.ts";
export { buildGraph, type Graph, type GraphBlock, type GraphNode } from "./graph.ts";
export { formatGraph } from "./text.ts";
