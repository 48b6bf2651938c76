import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { expectModuleRefines } from "../../../../verify/testing/mod.ts";
import { withOldMasks } from "./testing/old_masks.ts";
import { checked, expand, instructionsOf, moduleOf, opcodesOf, unchecked } from "./testing/run.ts";

const FOUR = "v4i32 <- v4i32 %x, v4i32 %y, v4i32 %z, v4i32 %w, i32 %s";
const shuffle = (name, first, second, mask) => `%${name} = shufflevector v4i32 ${first}, v4i32 ${second}, [${mask}]`;
const first = (module) => instructionsOf(checked(module))[0];
const count = (text, pattern) => text.split(pattern).length - 1;

describe("a tree over two sources becomes one shuffle", () => {
  test("with both operands shuffled", () => {
    const lines = [
      shuffle("a", "%x", "%y", "0, 4, 1, 5"),
      shuffle("b", "%x", "%y", "2, 6, 3, 7"),
      shuffle("r", "%a", "%b", "0, 5, 3, 6"),
    ];
    expect(first(moduleOf(FOUR, lines))).toBe(expand("shufflevector v4i32 %x, v4i32 %y, [0, 6, 5, 3]"));
  });

  test("when a third source drops out on the way", () => {
    const lines = [
      shuffle("a", "%x", "%y", "3, 4, 1, 6"),
      shuffle("b", "%x", "%a", "4, 2, 6, 5"),
      shuffle("r", "%b", "%z", "2, 7, 0, 1"),
    ];
    expect(first(moduleOf(FOUR, lines))).toBe(expand("shufflevector v4i32 %x, v4i32 %z, [1, 7, 3, 2]"));
  });

  test("across length changes, inserts and extracts", () => {
    const lines = [
      shuffle("wide", "%x", "%y", "7, 6, 5, 4, 3, 2, 1, 0"),
      "%narrow = shufflevector v8i32 %wide, v8i32 poison, [0, 1, 6, 7]",
      "%e = extractelement v8i32 %wide, i32 4",
      "%r = insertelement v4i32 %narrow, i32 %e, i32 1",
    ];
    expect(instructionsOf(checked(moduleOf(FOUR, lines)))).toEqual(
      ["shufflevector v4i32 %y, v4i32 %x, [3, 7, 5, 4]", "ret v4i32 %r"].map(expand),
    );
  });

  test("across bitcasts", () => {
    const lines = [
      "%a = bitcast v4i32 %x to v2i64",
      "%b = shufflevector v2i64 %a, v2i64 poison, [1, 0]",
      "%c = bitcast v2i64 %b to v4i32",
      shuffle("r", "%c", "%y", "1, 4, 2, 7"),
    ];
    expect(first(moduleOf(FOUR, lines, ""))).toBe(expand("shufflevector v4i32 %x, v4i32 %y, [3, 4, 0, 7]"));
  });

  test("through a shared node, which then dies", () => {
    const lines = [
      shuffle("a", "%x", "%y", "0, 4, 1, 5"),
      shuffle("b", "%a", "%x", "1, 0, 7, 6"),
      "call void (...) @use(v4i32 %b)",
      shuffle("r", "%a", "%y", "3, 2, 7, 6"),
    ];
    expect(opcodesOf(checked(moduleOf(FOUR, lines)))).toBe("shufflevector call shufflevector ret");
  });

  test("or none, if the lanes come back", () => {
    const lines = [shuffle("a", "%x", "%y", "3, 2, 1, 4"), shuffle("r", "%x", "%a", "0, 6, 5, 4")];
    expect(first(moduleOf(FOUR, lines))).toBe(expand("ret v4i32 %x"));
  });

  test("below shared links with four sources", () => {
    const lines = [shuffle("v0", "%x", "%y", "3, 6, 0, 0")];
    for (let link = 1; link <= 300; link++) {
      lines.push(
        shuffle(`v${link}`, `%v${link - 1}`, link % 2 ? "%z" : "%w", "1, 0, 3, 5"),
        `call void (...) @use(v4i32 %v${link})`,
      );
    }
    lines.push(shuffle("r", "%v300", "poison", "1, 0, 0, 1"));
    expect(instructionsOf(unchecked(moduleOf(FOUR, lines))).at(-2)).toBe(
      expand("shufflevector v4i32 %y, v4i32 %x, [2, 7, 7, 2]"),
    );
  });
});

test("a tree over four sources loses the shuffle that it can", () => {
  const lines = [
    shuffle("a", "%x", "%y", "0, 4, 1, 5"),
    shuffle("b", "%z", "%w", "0, 4, 1, 5"),
    shuffle("c", "%a", "%b", "0, 1, 4, 5"),
    shuffle("r", "%c", "poison", "3, 2, 1, 0"),
  ];
  expect(count(checked(moduleOf(FOUR, lines)), "shufflevector")).toBe(3);
});

describe("undef", () => {
  test("a lane of an undef operand does not become a poison mask lane", () => {
    const lines = [shuffle("a", "%x", "undef", "1, 0, 4, 5"), shuffle("r", "%a", "poison", "2, 0, 3, 1")];
    expect(first(moduleOf(FOUR, lines))).toBe(expand("shufflevector v4i32 %x, v4i32 undef, [4, 1, 6, 0]"));
  });

  test("an undef mask lane stays one, and does not take a lane that may be poison", () => {
    const lines = [shuffle("a", "%x", "poison", "1, 0, undef, 3"), shuffle("r", "%a", "poison", "1, 0, 2, 3")];
    const module = moduleOf(FOUR, lines);
    expect(first(module)).toBe(expand("shufflevector v4i32 %x, v4i32 poison, [0, 1, undef, 3]"));
    expect(first(module.replace("%x,", "noundef %x,"))).toBe(expand("ret v4i32 %x"));
  });

  test("the old meaning of masks tells that fold from the right one", () => {
    const before = moduleOf(FOUR, [shuffle("r", "%x", "poison", "0, 1, undef, 3")]);
    const after = before.replace("i32 undef", "i32 poison");
    expect(expectModuleRefines(before, after).compared).toBeGreaterThan(0);
    expect(() => expectModuleRefines(withOldMasks(before), withOldMasks(after))).toThrow("miscompile");
  });
});

test("work for lanes that nothing reads goes", () => {
  const lines = [
    "%a = insertelement v4i32 %x, i32 %s, i32 3",
    "%b = mul v4i32 %a, %y",
    shuffle("r", "%b", "poison", "2, 1, 0, 0"),
  ];
  expect(opcodesOf(checked(moduleOf(FOUR, lines)))).toBe("mul shufflevector ret");
});

describe("long input", () => {
  const range = (length, line) => Array.from({ length }, (_, index) => line(index));

  test("a chain of 5,001 rotations is one", () => {
    const lines = range(5000, (link) => shuffle(`v${link}`, link ? `%v${link - 1}` : "%x", "poison", "1, 2, 3, 0"));
    const output = unchecked(moduleOf(FOUR, [...lines, shuffle("r", "%v4999", "poison", "1, 2, 3, 0")]));
    expect(instructionsOf(output)[0]).toBe(expand("shufflevector v4i32 %x, v4i32 poison, [1, 2, 3, 0]"));
  });

  test("4,096 extracts and inserts are one shuffle", () => {
    const lines = range(4096, (lane) => [
      `%e${lane} = extractelement v4096i8 %x, i32 ${4095 - lane}`,
      `%${lane < 4095 ? `v${lane}` : "r"} = insertelement v4096i8 ${lane ? `%v${lane - 1}` : "poison"}, i8 %e${lane}, i32 ${lane}`,
    ]);
    expect(instructionsOf(unchecked(moduleOf("v4096i8 <- v4096i8 %x", lines.flat())))[0]).toBe(
      expand(`shufflevector v4096i8 %x, v4096i8 poison, [${range(4096, (lane) => 4095 - lane).join(", ")}]`),
    );
  });

  test("a read from deep in a sparse chain is not moved down it in many steps", () => {
    const lines = range(300, (lane) => [
      `%v${lane} = insertelement v9000i8 ${lane ? `%v${lane - 1}` : "%x"}, i8 %s, i32 ${lane}`,
      `call void (...) @use(v9000i8 %v${lane})`,
    ]);
    const module = moduleOf("i8 <- v9000i8 %x, i8 %s", [...lines.flat(), "%r = extractelement v9000i8 %v299, i32 0"]);
    expect(optimize(module).statistics.hits.get("extract-origin") ?? 0).toBeLessThan(2);
  });

  test("a broadcast to a million lanes is read without listing them", () => {
    const lines = [
      "%a = insertelement v1000000i8 poison, i8 %s, i32 0",
      "%b = shufflevector v1000000i8 %a, v1000000i8 poison, v1000000i32 zeroinitializer",
      "%r = extractelement v1000000i8 %b, i32 999999",
    ];
    expect(instructionsOf(unchecked(moduleOf("i8 <- i8 %s", lines)))).toEqual(["ret i8 %s"]);
  });
});
