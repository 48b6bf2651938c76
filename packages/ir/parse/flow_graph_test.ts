import fc from "fast-check";
import { expect, test } from "vitest";
import { FlowGraph } from "./flow_graph.ts";

function reachedWithout(successors, removed) {
  const reached = new Set(removed === 0 ? [] : [0]);
  for (const block of reached) for (const next of successors[block]) if (next !== removed) reached.add(next);
  return reached;
}

test("a block dominates exactly those that cannot be reached without it", () => {
  const graph = new FlowGraph();
  const graphs = fc.integer({ min: 2, max: 14 }).chain((size) => {
    const edges = fc.array(fc.integer({ min: 1, max: size - 1 }), { minLength: 1, maxLength: 3 });
    return fc.array(edges, { minLength: size, maxLength: size });
  });
  const property = fc.property(graphs, (successors) => {
    graph.reset(successors.length, successors.flat().length);
    for (const targets of successors) {
      for (const target of targets) graph.addEdge(target);
      graph.endBlock();
    }
    graph.finish();
    const reachable = [...reachedWithout(successors, -1)];
    for (const above of successors.keys()) {
      const without = reachedWithout(successors, above);
      expect(reachable.filter((below) => graph.dominates(above, below))).toEqual(
        reachable.filter((below) => !without.has(below)),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
