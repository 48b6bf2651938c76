import fc from "fast-check";
import { expect, test } from "vitest";
import { parseWholly } from "../testdata/mutation.ts";

function reachedWithout(successors, removed) {
  const reached = new Set(removed === 0 ? [] : [0]);
  for (const block of reached) for (const next of successors[block]) if (next !== removed) reached.add(next);
  return reached;
}

/** Whether the reader lets the block `below` use a value that the block `above` defines. */
function acceptsUse(successors, above, below) {
  const blocks = successors.map((targets, block) => {
    const definition = block === above ? "%v = add i8 1, 1" : "";
    const use = block === below ? "%u = add i8 %v, 1" : "";
    return `b${block}: ${definition} ${use} indirectbr ptr null, [${targets.map((target) => `label %b${target}`)}]`;
  });
  try {
    parseWholly(`define void @f() { ${blocks.join("\n")} }`);
    return true;
  } catch (error) {
    if (error.reason === "'%v' is not defined on every path to this use") return false;
    throw error;
  }
}

test("a block dominates exactly those that cannot be reached without it", () => {
  const graphs = fc.integer({ min: 2, max: 14 }).chain((size) => {
    const edges = fc.array(fc.integer({ min: 1, max: size - 1 }), { minLength: 1, maxLength: 3 });
    return fc.array(edges, { minLength: size, maxLength: size });
  });
  const property = fc.property(graphs, (successors) => {
    const reachable = [...reachedWithout(successors, -1)];
    for (const above of successors.keys()) {
      const without = reachedWithout(successors, above);
      expect(reachable.filter((below) => acceptsUse(successors, above, below))).toEqual(
        reachable.filter((below) => !without.has(below)),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
