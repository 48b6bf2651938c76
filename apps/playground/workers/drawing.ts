// The dataflow graph of one step, laid out: what was there before and what is there after, in one picture.
import type { GraphNode } from "@dagfold/combine-core";
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import type { Snapshot, Step } from "./replay.ts";

export type Fate = "kept" | "removed" | "added" | "changed";

interface Vertex {
  key: number;
  title: string;
  caption: string;
  fate: Fate;
}

interface Link {
  from: number;
  to: number;
  fate: Fate;
}

export interface Drawing {
  nodes: (Vertex & { x: number; y: number; width: number; height: number })[];
  edges: (Link & { points: { x: number; y: number }[] })[];
  width: number;
  height: number;
  /** How many nodes the whole function has; `nodes` may be only a neighbourhood. */
  total: number;
  /** The keys of the nodes to bring into view. */
  highlights: number[];
}

/** More nodes would push those of the change apart. Only a large change itself gets more. */
const MOST_NODES = 30;
const MOST_SEEDS = 100;
const MOST_EDGES = 240;
const LONGEST_LABEL = 34;
/** From this length on, the operands get a line of their own, which keeps the drawing narrow. */
const LONGEST_LINE = 28;
const LONGEST_OPERAND = 12;
/** Makes the layout keep the nodes of a change together. */
const CHANGED_EDGE_WEIGHT = 8;
/** The advance of the 12-pixel monospace font of the labels. */
const CHARACTER_WIDTH = 7.3;
const LINE_HEIGHT = 15;

function shorten(text: string, length = LONGEST_LABEL): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** The label has the operands in order. Constants are only there: as nodes they would double the graph. */
function describe(node: GraphNode, operands: string[]): Pick<Vertex, "title" | "caption"> {
  if (node.kind === "argument") return { title: shorten(node.value), caption: shorten(node.type) };
  const operation = shorten(
    [node.op.replace("getelementptr", "gep"), ...node.modifiers].join(" "),
    LONGEST_LABEL - LONGEST_OPERAND,
  );
  const list = operands.map((operand) => shorten(operand.replace(/\bi\d+ /g, ""), LONGEST_OPERAND)).join(", ");
  return {
    title: [operation, shorten(list)].join(operation.length + list.length < LONGEST_LINE ? " " : "\n").trim(),
    caption: node.value === "" ? "" : shorten(`${shorten(node.value, 2 * LONGEST_OPERAND)}: ${node.type}`),
  };
}

function collect({ graph }: Snapshot, fate: Fate): { vertices: Map<number, Vertex>; links: Map<string, Link> } {
  const values = new Map(graph.nodes.filter(({ kind }) => kind !== "constant").map((node) => [node.id, node]));
  const names = new Map(graph.nodes.map(({ id, value }) => [id, value]));
  for (const { id, name } of graph.blocks) names.set(id, name);
  const vertices = new Map<number, Vertex>();
  const links = new Map<string, Link>();
  for (const node of values.values()) {
    const key = node.row;
    const operands = node.operands.map((id) => names.get(id) ?? "");
    vertices.set(key, { key, fate, ...describe(node, operands) });
    for (const { row: from } of node.operands.flatMap((id) => values.get(id) ?? [])) {
      links.set(`${from} ${key}`, { from, to: key, fate });
    }
  }
  return { vertices, links };
}

function overlay<Key, Part extends { fate: Fate }>(before: Map<Key, Part>, after: Map<Key, Part>): Map<Key, Part> {
  const both = new Map(before);
  for (const [key, part] of after) both.set(key, before.has(key) ? { ...part, fate: "kept" } : part);
  return both;
}

/** The nodes nearest to `seeds`, breadth first. */
function neighbourhood(seeds: number[], links: Link[]): Set<number> {
  const neighbours = new Map<number, number[]>();
  for (const { from, to } of links) {
    for (const [one, other] of [
      [from, to],
      [to, from],
    ]) {
      if (!neighbours.get(one)?.push(other)) neighbours.set(one, [other]);
    }
  }
  const near = new Set(seeds.slice(0, MOST_SEEDS));
  for (const key of near) {
    for (const next of neighbours.get(key) ?? []) if (near.size < MOST_NODES) near.add(next);
  }
  return near;
}

/** A large function is drawn around `focus`, or else around the change. */
export function draw({ before, after, change }: Step, focus: number | undefined): Drawing {
  const [old, fresh] = [collect(before, "removed"), collect(after, "added")];
  const vertices = overlay(old.vertices, fresh.vertices);
  const allLinks = [...overlay(old.links, fresh.links).values()];
  for (const key of change?.added ?? []) {
    const vertex = vertices.get(key);
    if (vertex?.fate === "kept") vertex.fate = "changed";
  }
  const touched = [...vertices.values()].filter(({ fate }) => fate !== "kept").map(({ key }) => key);
  const highlights = focus !== undefined && vertices.has(focus) ? [focus] : touched;
  const seeds = highlights.length > 0 ? highlights : [...vertices.keys()].slice(0, MOST_NODES / 3);
  const shown = vertices.size <= MOST_NODES ? new Set(vertices.keys()) : neighbourhood(seeds, allLinks);
  const nodes = [...vertices.values()].filter(({ key }) => shown.has(key));
  const links = allLinks.filter(({ from, to }) => shown.has(from) && shown.has(to)).slice(0, MOST_EDGES);

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    nodesep: 18,
    ranksep: 26,
    marginx: 16,
    marginy: 16,
  });
  for (const { key, title, caption } of nodes) {
    const lines = title.split("\n");
    graph.setNode(String(key), {
      width: Math.max(...lines.map(({ length }) => length), caption.length * 0.9) * CHARACTER_WIDTH + 20,
      height: lines.length * LINE_HEIGHT + (caption ? 23 : 11),
    });
  }
  for (const { from, to, fate } of links) {
    graph.setEdge(String(from), String(to), { weight: fate === "kept" ? 1 : CHANGED_EDGE_WEIGHT });
  }
  layout(graph);
  return {
    nodes: nodes.map((vertex) => {
      const { x = 0, y = 0, width, height } = graph.node(String(vertex.key));
      return { ...vertex, x, y, width, height };
    }),
    edges: links.map((link) => ({ ...link, points: graph.edge(String(link.from), String(link.to)).points ?? [] })),
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    total: vertices.size,
    highlights,
  };
}
