import { expect, test } from "vitest";
import { optimize } from "../../mod.ts";
import { testExamples } from "../../testing/examples.ts";

const looped = (parameters, before, inside) => `
  declare i1 @see(...)
  define void @f(${parameters}) {
  entry:
    ${before}
    br label %loop
  loop:
    ${inside}
    br i1 %more, label %loop, label %done
  done:
    ret void
  }`;

testExamples({
  "freezes before a loop are not done anew after its phi": {
    source: looped(
      "i2 %a, i2 %b",
      "%fa = freeze i2 %a\n%fb = freeze i2 %b",
      "%p = phi i2 [ %fa, %entry ], [ %fb, %loop ]\n%more = call i1 (...) @see(i2 %p)",
    ),
    spares: "phi-sink",
  },
  "a negation does not pull a freeze into a loop": {
    source: looped(
      "i2 %a, i2 %b",
      "%difference = sub i2 %a, %b\n%frozen = freeze i2 %difference",
      "%negated = sub i2 0, %frozen\n%more = call i1 (...) @see(i2 %negated)",
    ),
    spares: "absorb-negation",
  },
  "two invariant products are not redone in each turn": {
    source: looped(
      "i8 %a, i8 %b, i8 %c",
      "%x = mul i8 %a, %c\n%y = mul i8 %b, %c",
      "%p = phi i8 [ %x, %entry ], [ %y, %loop ]\n%more = call i1 (...) @see(i8 %p)",
    ),
    spares: "phi-sink",
  },
});

/** Whether a reciprocal in one block becomes a division at its product in another. `edges` lists each block's targets. */
function divisionMoves(edges, from, to) {
  const blocks = edges.map((targets, block) => {
    const labels = targets.map((target) => `label %b${target}`).join(", ");
    return `b${block}:
      ${block === from ? "%r = fdiv fast float 1.0, %by" : ""}
      %x${block} = load volatile float, ptr %p
      ${block === to ? `%y = fmul fast float %r, %x${block}\nstore volatile float %y, ptr %p` : ""}
      %c${block} = load volatile i1, ptr %p
      ${["ret void", `br ${labels}`, `br i1 %c${block}, ${labels}`][targets.length]}`;
  });
  const { statistics } = optimize(`define void @f(ptr %p, float %by) {\n${blocks.join("\n")}\n}`);
  return statistics.hits.has("fmul-reciprocal");
}

// An outer loop from 1 to 5 holds the loops 2 and 4. The loop 6 follows it.
const nest = [[1], [2], [2, 3], [4], [4, 5], [1, 6], [6, 7], []];
const twoEntries = [[1, 2], [2, 3], [1, 3], []];

test.each([
  ["within a loop", nest, 2, 2, true],
  ["between blocks of one loop", nest, 1, 5, true],
  ["out of an inner loop", nest, 2, 3, true],
  ["past loops", nest, 0, 7, true],
  ["into a loop", nest, 0, 1, false],
  ["into an inner loop", nest, 1, 2, false],
  ["into a sibling loop", nest, 2, 4, false],
  ["into a later loop", nest, 5, 6, false],
  ["within a block of a cycle with two entries", twoEntries, 1, 1, true],
  ["into such a cycle", twoEntries, 0, 1, false],
  ["into it at the other entry", twoEntries, 0, 2, false],
])("a division moves %s only if it runs no more often", (_, edges, from, to, moves) => {
  expect(divisionMoves(edges, from, to)).toBe(moves);
});
