import { expect, test } from "vitest";
import { examples } from "../examples/mod.ts";
import { blankSession } from "../session/session.ts";
import { adding } from "../testing/modules.ts";
import { causeOf } from "./cause.ts";
import { draw } from "./drawing.ts";
import { Replayer } from "./replay.ts";
import { run } from "./run.ts";

function replaying(settings) {
  const { result, module, options } = run({ ...blankSession, ...settings }, { objections: [] });
  return { result, options, replayer: new Replayer(module, options) };
}

test.each(examples)("in $title, values keep their names from step to step", ({ session }) => {
  const { result, replayer } = replaying(session);
  const [{ index, stepCount }] = result.functions;
  expect(stepCount).toBeGreaterThan(0);
  for (let step = 1; step <= stepCount; step++) {
    const { before, after, change } = replayer.step(index, step);
    const names = new Map(before.graph.nodes.map(({ row, value }) => [row, value]));
    const renamed = after.graph.nodes.filter(({ row, value }) => (names.get(row) ?? value) !== value);
    expect([change === undefined, renamed]).toEqual([false, []]);
  }
  expect(replayer.step(index, stepCount + 1).change).toBeUndefined();
});

test("numbered values keep their numbers when an earlier one dies", () => {
  const source =
    "define i8 @f(i8 %0) {\n  %2 = add i8 %0, 0\n  %3 = sub i8 7, %2\n  %4 = udiv i8 %3, %0\n  ret i8 %4\n}\n";
  const step = replaying({ source }).replayer.step(0, 1);
  expect(step.after.text).toBe("  %3 = sub i8 7, %0\n  %4 = udiv i8 %3, %0\n  ret i8 %4");
  expect(draw(step, undefined).nodes.map(({ title }) => title)).toEqual(
    expect.arrayContaining(["sub 7, %0", "udiv %3, %0"]),
  );
});

test("a user's rule is not credited with the hits of a built-in one of its name", () => {
  const { result, options, replayer } = replaying({ source: adding(), rules: "add-add-const: (udiv x, 1) -> x" });
  expect([...result.ruleHits]).toEqual([["add-add-const", []]]);
  expect(causeOf(replayer.step(0, 1).change, options)).toMatchObject({
    name: "add-add-const",
    text: expect.stringMatching(/^\(add \(add/),
  });
});

test("a function's span holds its text, past wide characters and CRLF", () => {
  const source = `; café 😀\n${adding()}\n${adding("%b", "g")}`.replaceAll("\n", "\r\n");
  const { output, functions } = replaying({ source }).result;
  const { input, output: span } = functions.find(({ name }) => name === "g");
  expect([input.line, source.slice(input.start, input.end)]).toEqual([
    8,
    adding("%b", "g").trim().replaceAll("\n", "\r\n"),
  ]);
  expect(output.slice(span.start, span.end)).toMatch(/^define i8 @g.*42.*\}$/s);
});
