import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { runExamples } from "./examples.ts";

const readmes = readdirSync(new URL("../packages", import.meta.url)).map((name) => `packages/${name}/README.md`);

test.each([
  ...readmes,
  "docs/analyses.md",
  "docs/api.md",
  "docs/cli.md",
  "docs/tutorial.md",
  "docs/discover.md",
  "README.md",
  "docs/vectors.md",
])("the examples in %s print what it says", (page) => {
  expect(runExamples(page)).toBeGreaterThan(0);
});
