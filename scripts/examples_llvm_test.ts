import { expect, test } from "vitest";
import { runExamples } from "./examples.ts";

test("the Make and CMake recipes build working programs with clang 22", () => {
  expect(runExamples("docs/build_integration.md")).toBeGreaterThan(0);
});
