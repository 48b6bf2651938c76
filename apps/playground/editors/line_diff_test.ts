import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diffLines } from "./line_diff.ts";

/** The lines that the merge view would mark on each side. */
function marked(before, after) {
  const [a, b] = [before, after].map((lines) => Text.of(lines));
  const chunks = Chunk.build(a, b, { override: diffLines });
  const linesIn = (text, from, to) => text.sliceString(from, to).split("\n").filter(Boolean);
  return [
    chunks.flatMap(({ fromA, toA }) => linesIn(a, fromA, toA)),
    chunks.flatMap(({ fromB, toB }) => linesIn(b, fromB, toB)),
  ];
}

test("marks the lines that changed and no others, however alike they all look", () => {
  const fates = fc.array(fc.constantFrom("kept", "kept", "removed", "added"), { maxLength: 60, size: "max" });
  const property = fc.property(fates, (all) => {
    const linesWith = (...wanted) =>
      all.flatMap((fate, index) => (wanted.includes(fate) ? [`  %${index + 1} = add i32 %${index}, 1`] : []));
    const sideWith = (fate) => ["define void @f() {", ...linesWith("kept", fate), "}"];
    expect(marked(sideWith("removed"), sideWith("added"))).toEqual([linesWith("removed"), linesWith("added")]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("misses no change among more lines than there are codes", () => {
  const before = Array.from({ length: 60_000 }, (_, index) => `line ${index}`);
  expect(marked(before, before.with(59_000, "other"))[1]).toContain("other");
});
