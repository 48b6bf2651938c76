import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { generic, targets } from "./mod.ts";

function warningsFor(triple, attributes, options) {
  const functions = ["f", "g"].map((name) => `define void @${name}() ${attributes} "name"="${name}" { ret void }`);
  return optimize([`target triple = "${triple}"`, ...functions].join("\n"), options).warnings;
}

/** A feature and all that it implies, as clang lists them. */
const withImplied = (feature, implies) => [
  feature,
  ...(implies[feature] ?? []).flatMap((one) => withImplied(one, implies)),
];

test.each(targets.filter((target) => target !== generic))("optimize() without targets warns for $name", (target) => {
  const [{ features, cpus }] = target.detect;
  const switches = features.flatMap((feature) => withImplied(feature, target.implies)).map((feature) => `+${feature}`);
  for (const triple of target.architectures) {
    for (const attributes of [`"target-features"="${switches}"`, `"target-cpu"="${cpus[0]}"`]) {
      expect(warningsFor(triple, attributes)).toEqual([expect.stringContaining("pass `targets`")]);
      for (const options of [{ targets }, { target }, { targets: [] }]) {
        expect(warningsFor(triple, attributes, options)).toEqual([]);
      }
    }
  }
});

test.each([
  ["", '"target-features"="+avx2"'],
  ["s390x-unknown-linux", '"target-cpu"="z15"'],
  ["riscv64", '"target-features"="+m,-zba"'],
])("a machine without a description gets no warning: %s %s", (triple, attributes) => {
  expect(warningsFor(triple, attributes)).toEqual([]);
});
