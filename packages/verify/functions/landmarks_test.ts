import { expect, test, vi } from "vitest";
import { eq, ite } from "../smt/logic.ts";
import { constant, TRUE, variable } from "../smt/term.ts";
import { Landmarks } from "./landmarks.ts";

/** Aligns terms that agree with the source's on all small inputs, so that only the solver can tell. */
function alignLookalikes(status) {
  const address = variable("address", 32);
  const find = vi.fn(() => ({ status }));
  const landmarks = new Landmarks([address], { assumption: TRUE, discharger: { find } });
  const lookalikes = [1, 2, 3].map((step) => ite(eq(address, 2 ** 30 + step), constant(32, 0), address));
  const replaced = lookalikes.filter((term) => landmarks.align(term, TRUE) !== term).length;
  return { queries: find.mock.calls.length, replaced };
}

test.each([
  ["unsatisfiable", { queries: 3, replaced: 3 }],
  ["satisfiable", { queries: 3, replaced: 0 }],
  ["unknown", { queries: 1, replaced: 0 }],
])("the search for landmarks ends only when the solver gives up: %s", (status, expected) => {
  expect(alignLookalikes(status)).toEqual(expected);
});
