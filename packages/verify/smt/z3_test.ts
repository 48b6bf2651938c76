import { expect, test } from "vitest";
import { init } from "z3-solver";
import { askZ3, setSolverLoader, withSolver } from "./z3.ts";

const ask = () => askZ3({ text: "(assert false)", tactics: ["smt"] }, 1000).status;

test("never calls a solver that has aborted, and loads another for the next task", async () => {
  let loads = 0;
  let aborts = 0;
  setSolverLoader(async () => {
    const solver = await init();
    const abort = () => {
      aborts++;
      throw new WebAssembly.RuntimeError("Aborted(OOM)");
    };
    return loads++ === 0 ? { Z3: solver.Z3, em: { _Z3_solver_check: abort } } : solver;
  });
  expect(await withSolver(() => [ask(), ask()])).toEqual(["unknown", "unknown"]);
  expect(await withSolver(ask)).toBe("unsatisfiable");
  expect({ loads, aborts }).toEqual({ loads: 2, aborts: 1 });
});
