// The dataflow graph of one step, laid out: what was there before and what is there after, in one picture.
import { buildGraph, type GraphNode } from "@dagfold/combine-core";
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
}

const MOST_NODES = 60;
const MOST_EDGES = 240;
const LONGEST_LABEL = 30;
/** The advance of the 12-pixel monospace font of the labels. */
const CHARACTER_WIDTH = 7.3;

function shorten(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

/** Constants go in the label of their user: as nodes they would double the graph. */
function describe(node: GraphNode, constants: string[]): Pick<Vertex, "title" | "caption"> {
  if (node.kind === "argument") return { title: shorten(node.value), caption: shorten(node.type) };
  const numbers = constants.join(", ").replace(/\bi\d+ /g, "");
  const title = [node.op, ...node.modifiers, numbers].join(" ").trim();
  return { title: shorten(title), caption: node.value === "" ? "" : shorten(`${node.value}: ${node.type}`) };
}

function collect({ body, keys }: Snapshot, fate: Fate): { vertices: Map<number, Vertex>; links: Map<string, Link> } {
  const { nodes } = buildGraph(body);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const vertices = new Map<number, Vertex>();
  const links = new Map<string, Link>();
  for (const node of nodes) {
    const key = keys.get(node.row);
    if (key === undefined) continue;
    const operands = node.operands.flatMap((id) => byId.get(id) ?? []);
    const constants = operands.filter(({ kind }) => kind === "constant").map(({ value }) => value);
    vertices.set(key, { key, fate, ...describe(node, constants) });
    for (const { row } of operands) {
      const from = keys.get(row);
      if (from !== undefined) links.set(`${from} ${key}`, { from, to: key, fate });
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
  const near = new Set(seeds.slice(0, MOST_NODES));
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
  const touched = change ? [...change.removed, ...change.added] : [...vertices.keys()].slice(0, MOST_NODES / 4);
  const seeds = focus !== undefined && vertices.has(focus) ? [focus] : touched;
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
    graph.setNode(String(key), {
      width: Math.max(title.length, caption.length * 0.9) * CHARACTER_WIDTH + 20,
      height: caption ? 38 : 26,
    });
  }
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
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
  };
}
