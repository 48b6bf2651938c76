// A function as it is after any number of rewrites. The combiner is deterministic, so it is simply run again.
import { buildGraph, type CombineOptions, Combiner, type Graph, type Rewrite } from "@dagfold/combine-core";
import type { Body, Module } from "@dagfold/ir";

export interface Snapshot {
  /** The combiner's own rows, in which a value keeps its number and its name from step to step. */
  body: Body;
  graph: Graph;
  text: string;
}

export type Change = Pick<Rewrite, "name" | "isUserRule" | "root" | "replacement" | "removed" | "added">;

export interface Step {
  before: Snapshot;
  after: Snapshot;
  /** Absent at step 0, which is the input. */
  change: Change | undefined;
}

/** The printer would number the values afresh at each step, so the text is put together from single instructions. */
function snapshotOf(body: Body): Snapshot {
  const graph = buildGraph(body);
  const texts = new Map(graph.nodes.map(({ id, text }) => [id, text]));
  const lines = graph.blocks.flatMap(({ name, nodes }) => [
    ...(graph.blocks.length > 1 ? [`${name.slice(1)}:`] : []),
    ...nodes.map((id) => `  ${texts.get(id)}`),
  ]);
  return { body, graph, text: lines.join("\n") };
}

export class Replayer {
  private readonly module: Module;
  private readonly combiner: Combiner;
  private listen: (rewrite: Rewrite) => void = () => {};

  constructor(module: Module, options: CombineOptions) {
    this.module = module;
    this.combiner = new Combiner({ ...options, onRewrite: (rewrite) => this.listen(rewrite) });
  }

  /** A function before and after its rewrite number `index`, counted from 1. */
  step(functionIndex: number, index: number): Step {
    const input = this.module.parseBody(this.module.functions[functionIndex]);
    let [before, after] = [input, input];
    let change: Change | undefined;
    let count = 0;
    this.listen = ({ body, ...rewrite }) => {
      if (++count === index - 1) before = body.clone();
      if (count === index) [after, change] = [body.clone(), rewrite];
    };
    if (index > 0) this.combiner.combine(input);
    const first = snapshotOf(before);
    return { before: first, after: change ? snapshotOf(after) : first, change };
  }
}
