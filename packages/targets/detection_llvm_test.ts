// Checks detection against clang and llc, for every processor and feature that they list.
import { spawnSync } from "node:child_process";
import { Gathers } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";
import { describe, expect, test } from "vitest";
import { TargetChooser } from "../combine-core/target/detect.ts";
import { targets } from "./mod.ts";
import { llcFunctions } from "./testing/machine_code.ts";

const [X86, RISCV, ARM] = ["x86_64-linux-gnu", "riscv64-linux-gnu", "thumbv8.1m.main-none-eabihf"];
const listed = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const byName = (names, values) => Object.fromEntries(names.map((name, index) => [name, values[index]]));

function processors(triple) {
  const { stderr } = spawnSync("clang-22", [`--target=${triple}`, "--print-supported-cpus"], { encoding: "utf8" });
  return listed(stderr, /^\t(\S+)$/gm);
}

function features(triple) {
  const { stderr } = spawnSync("llc-22", [`-mtriple=${triple}`, "-mattr=help"], { input: "", encoding: "utf8" });
  return listed(stderr.split("Available features")[1], /^ {2}(\S+) +- /gm);
}

function detect(source) {
  const module = parseModule(source);
  const chooser = new TargetChooser({ targets });
  return module.functions.map((definition) => chooser.choose(module, definition));
}

const detectedNames = (source) => detect(source).map(({ name }) => name);

function moduleOf(triple, attributes, body = "ret void") {
  const functions = attributes.map((text, index) => `define void @f${index}(ptr %p, i64 %i) ${text} {\n${body}\n}\n`);
  return `target triple = "${triple}"\n${functions.join("")}`;
}

describe("a processor has the target of the features that clang gives it", () => {
  const hasAvx512 = (has) => has("avx512bw") && has("avx512dq") && has("avx512vl");
  test.each([
    [X86, "-march", (has) => (hasAvx512(has) ? "x86-avx512" : has("avx2") ? "x86-avx2" : "generic")],
    [RISCV, "-mcpu", (has) => (has("zba") ? `riscv${has("64bit") ? 64 : 32}-zba` : "generic")],
    [ARM, "-mcpu", (has) => (has("mve") ? "thumb2-mve" : "generic")],
  ])("%s", (triple, flag, targetOf) => {
    const [expected, alone, withFeatures] = [{}, {}, {}];
    for (const cpu of processors(triple)) {
      const flags = [`--target=${triple}`, `${flag}=${cpu}`, "-S", "-emit-llvm", "-xc", "-", "-o", "-"];
      const { status, stdout } = spawnSync("clang-22", flags, { input: "void f(void) {}", encoding: "utf8" });
      // The list also has tunings and 32-bit processors.
      if (status !== 0) continue;
      expected[cpu] = targetOf((feature) => new RegExp(`[",]\\+${feature}[",]`).test(stdout));
      [withFeatures[cpu]] = detectedNames(stdout);
      [alone[cpu]] = detectedNames(stdout.replace(/"target-features"="[^"]*"/, ""));
    }
    expect(Object.keys(expected).length).toBeGreaterThan(25);
    expect(withFeatures).toEqual(expected);
    expect(alone).toEqual(expected);
  });
});

const update = (type, operation) =>
  `%a = load volatile ${type}, ptr %p\n%b = ${operation}\nstore volatile ${type} %b, ptr %p\n`;

/** Code whose instructions show what `llc` takes the machine to have. */
const probes = {
  [X86]: {
    body: `${update("<16 x i16>", "lshr <16 x i16> %a, %a")}
      %c = load volatile <4 x i64>, ptr %p
      %d = sitofp <4 x i64> %c to <4 x double>
      store volatile <4 x double> %d, ptr %p
      ret void`,
    targetOf: (code) =>
      /vpsrlvw.*ymm/.test(code) && /vcvtqq2pd/.test(code) ? "x86-avx512" : /vpsrlv/.test(code) ? "x86-avx2" : "generic",
    everything: "+avx512bw,+avx512dq,+avx512vl",
    refused: /-mode$|64bit/,
  },
  [RISCV]: {
    body: "%q = getelementptr i64, ptr %p, i64 %i\nstore ptr %q, ptr %p\nret void",
    targetOf: (code) => (/sh3add/.test(code) ? "riscv64-zba" : "generic"),
    everything: "+b",
    // These are for RV32, or need another extension.
    refused: /32bit|64bit|u32$|^(xqci|zvl|xsfvfbfexp16e|xwchc|zcf|zclsd|zilsd)/,
  },
  [ARM]: {
    body: `${update("<4 x i32>", "mul <4 x i32> %a, %a")}ret void`,
    targetOf: (code) => (/vldrw/.test(code) ? "thumb2-mve" : "generic"),
    everything: "+mve.fp",
    refused: /-mode$/,
  },
};

test.each(Object.entries(probes))(
  "each feature of %s, on or off, has the effect that it has in llc",
  (triple, probe) => {
    const names = features(triple).filter((name) => !probe.refused.test(name) && name !== "soft-float");
    const lists = names.flatMap((name) => [`+${name}`, `${probe.everything},-${name}`]);
    const source = moduleOf(
      triple,
      lists.map((list) => `"target-features"="${list}"`),
      probe.body,
    );
    expect(names.length).toBeGreaterThan(100);
    expect(byName(lists, detectedNames(source))).toEqual(byName(lists, llcFunctions(source, []).map(probe.targetOf)));
  },
);

test("x86 gathers count as used exactly where llc uses them", () => {
  const cpus = processors(X86);
  const body = `%a = load <8 x ptr>, ptr %p
    %b = call <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr> %a, <8 x i1> splat (i1 true), <8 x i32> poison)
    store <8 x i32> %b, ptr %p
    ret void`;
  const cpuTargets = detect(
    moduleOf(
      X86,
      cpus.map((cpu) => `"target-cpu"="${cpu}"`),
    ),
  );
  const attributes = cpus
    .filter((_, index) => cpuTargets[index].name !== "generic")
    .flatMap((cpu) => [`"target-cpu"="${cpu}"`, `"target-features"="+avx2" "tune-cpu"="${cpu}"`]);
  const found = detect(moduleOf(X86, attributes)).map(({ parameters }) => parameters.Gathers);
  const used = llcFunctions(moduleOf(X86, attributes, body), []).map((code) =>
    /vpgather/.test(code) ? Gathers.Used : Gathers.Avoided,
  );
  expect(byName(attributes, found)).toEqual(byName(attributes, used));
});
