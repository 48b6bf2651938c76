import { parseModule } from "@dagfold/ir";
import { describe, expect, test } from "vitest";
import { Combiner, OptionError, optimize, Pipeline, Selector } from "../mod.ts";

test.each([new ArrayBuffer(8), new Uint16Array(4), [59], undefined, null, 7])(
  "optimize refuses the source %s",
  (source) => {
    expect(() => optimize(source)).toThrow(OptionError);
    expect(() => optimize(source)).toThrow("the source must be a string or a Uint8Array, not ");
  },
);

test("a Buffer is a source, and text is not a module", () => {
  expect(optimize(Buffer.from("; a")).output).toHaveLength(3);
  expect(() => new Pipeline("; a")).toThrow(OptionError);
});

describe.each([
  ["optimize", (options) => optimize("", options)],
  ["Pipeline", (options) => new Pipeline(parseModule(""), options)],
  ["Combiner", (options) => new Combiner(options)],
  ["Selector", (options) => new Selector(options)],
])("%s", (_, start) => {
  test.each([
    [null, "options must be an object, not null"],
    [{ builtinRules: false }, "unknown option options.builtinRules; did you mean `builtInRules`?"],
    [{ pass: ["none"] }, "did you mean `passes`?"],
    [{ scalarize: { minimum_bits: 8 } }, "options.scalarize.minimum_bits; did you mean `minimumBits`?"],
    [{ speed: 3 }, "the names are fileName, passes,"],
    [{ scalarize: true }, "options.scalarize must be an object, not true"],
    [{ passes: "combine" }, 'options.passes must be an array, not "combine"'],
    [{ target: "x86-avx2" }, "options.target must be a target description"],
    [{ targets: [{}] }, "options.targets[0] must be a target description"],
    [{ rules: ["a: x -> x"] }, "options.rules[0] must be an object"],
    [{ rules: [{ name: "a", txt: "" }] }, "options.rules[0].text must be a string, not undefined"],
    [{ fuel: "5" }, "options.fuel must be a whole number"],
    [{ builtInRules: "false" }, "must be true or false"],
    [{ onRewrite: true }, "must be a function"],
  ])("refuses %j", (options, message) => {
    expect(() => start(options)).toThrow(OptionError);
    expect(() => start(options)).toThrow(message);
  });

  test("takes undefined for a missing option", () => {
    expect(() => start({ target: undefined, scalarize: { minimumBits: undefined } })).not.toThrow();
  });
});
