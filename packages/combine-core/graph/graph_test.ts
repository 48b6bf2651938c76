import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { buildGraph, formatDot, formatGraph } from "./mod.ts";

function graphOf(source) {
  const module = parseModule(source);
  return buildGraph(module.parseBody(module.functions[0]));
}

const loop = `
@limit = global i32 0
define void @f(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %end = load volatile i32, ptr @limit
  %slot = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 %end, ptr %slot
  %more = icmp slt i32 %next, %end
  br i1 %more, label %loop, label %done
done:
  ret void
}`;

test("text shows values, chains and blocks", () => {
  expect(formatGraph(graphOf(loop)).split("\n")).toEqual([
    "  t0: ptr = Argument<%p>",
    "%entry:",
    "  t1: ch = br EntryToken, BasicBlock<%loop>",
    "%loop:",
    "  t2: i32 = phi Constant:i32<1>, BasicBlock<%entry>, t3, BasicBlock<%loop>  ; %i",
    "  t3: i32 = add nsw t2, Constant:i32<1>  ; %next",
    "  t4: i32,ch = load volatile EntryToken, GlobalAddress:ptr<@limit>  ; %end",
    "  t5: ptr = getelementptr inbounds i32 t0, t2  ; %slot",
    "  t6: ch = store t4:1, t4, t5",
    "  t7: i1 = icmp slt t3, t4  ; %more",
    "  t8: ch = br t6, t7, BasicBlock<%loop>, BasicBlock<%done>",
    "%done:",
    "  t9: ch = ret EntryToken",
  ]);
});

test("the graph is plain data, in which equal constants are one node", () => {
  const graph = graphOf(loop);
  expect(JSON.parse(JSON.stringify(graph))).toEqual(graph);
  expect(graph.nodes.filter((node) => node.kind === "constant").map((node) => node.value)).toEqual(["1", "@limit"]);
  expect(graph.nodes[3]).toMatchObject({ text: "%next = add nsw i32 %i, 1", operands: ["t2", "c0"] });
});

test("DOT declares both ends of each edge, and keeps graphs apart", () => {
  const graph = graphOf(loop);
  const dot = formatDot([
    { title: "one", graph },
    { title: "two", graph },
  ]);
  const declared = [...dot.matchAll(/^ *(\w+) \[label=/gm)].map((match) => match[1]);
  const ends = [...dot.matchAll(/(\w+) -> (\w+)/g)].flatMap((match) => match.slice(1));
  expect(declared).toHaveLength(2 * (graph.nodes.length + graph.blocks.length));
  expect(new Set(ends)).toEqual(new Set(declared));
});

test("names stay text in DOT", () => {
  const graph = graphOf('define i8 @f(i8 %"<b>&lt;\\22]") {\n  ret i8 0\n}');
  const dot = formatDot([{ title: 'a"\n\\N', graph }]);
  expect(dot).toContain(String.raw`label="a\" \\N";`);
  expect(dot).toContain(String.raw`[label="i8 %\"<b>&amp;lt;\\22]\""];`);
});
