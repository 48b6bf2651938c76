// The core's folders import only from those before them, and no files import each other in a cycle.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const layers = ["numbers", "graph", "analysis", "cost", "rewrite", "combine", "shape", "passes"];

const folder = new URL(".", import.meta.url);
const files = readdirSync(folder, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && !/_test\.ts$|testing\//.test(file));
const sources = new Map(files.map((file) => [file, readFileSync(new URL(file, folder), "utf8")]));

const importsOf = (file) =>
  [...sources.get(file).matchAll(/from "([^"]+)"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((path) => sources.has(path));

/** What the host and the IR library give lies below all layers, and the other files at the top above them. */
function layerOf(file) {
  if (!file.includes("/")) return ["host.ts", "ir.ts"].includes(file) ? -1 : layers.length;
  expect(layers).toContain(file.split("/")[0]);
  return layers.indexOf(file.split("/")[0]);
}

test("imports between layers go one way", () => {
  const edges = files.flatMap((file) => importsOf(file).map((imported) => [file, imported]));
  expect(edges.length).toBeGreaterThan(500);
  const isAllowed = ([file, imported]) => layerOf(imported) <= layerOf(file);
  expect(edges.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test("no imports form a cycle", () => {
  const finished = new Set();
  const visit = (file, path) => {
    expect(path).not.toContain(file);
    if (finished.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
    finished.add(file);
  };
  for (const file of files) visit(file, []);
});

test("no file exports a variable", () => {
  const exporters = files.filter((file) => !file.startsWith("graph/") && /^export let /m.test(sources.get(file)));
  expect(exporters).toEqual([]);
});
