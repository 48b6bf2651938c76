import { expect, test } from "vitest";
import { foldable, Sandbox } from "../testing.ts";

const run = (options) => new Sandbox({ "a.ll": foldable("f") + foldable("g") }).run(`dagfold dag a.ll ${options}`);

test("JSON holds each function before and after", () => {
  const comparisons = JSON.parse(run("--format json").stdout);
  const ops = (graph) => graph.nodes.filter((node) => node.kind === "instruction").map((node) => node.op);
  expect(comparisons.map(({ before, after }) => [before.name, ops(before), ops(after)])).toEqual([
    ["@f", ["add", "add", "ret"], ["add", "ret"]],
    ["@g", ["add", "add", "ret"], ["add", "ret"]],
  ]);
});

test("--function picks one, with or without its @", () => {
  expect(run("--function g").stdout.match(/^\w+ graph of .*/gm)).toEqual([
    "Initial graph of @g:",
    "Combined graph of @g:",
  ]);
  expect(run("--function @g --format dot").stdout.match(/@\w \w+/g)).toEqual(["@g before", "@g after"]);
});

test("an unknown function or format is refused with the choices", () => {
  expect(run("--function h")).toMatchObject({ status: 2, stderr: expect.stringContaining("it defines f, g") });
  expect(run("--format svg")).toMatchObject({ status: 2, stderr: expect.stringContaining("text, dot, json") });
});
