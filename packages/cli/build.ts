// Bundles the command and its workers straight from the libraries' source, which inlines the enums.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, transform } from "esbuild";
import { builtInRuleFiles } from "../combine-core/mod.ts";
import { builtInTable, coreBytes } from "../combine-core/runtime/binary.ts";
import { vary } from "../combine-core/target/detect.ts";
import { prepareTarget } from "../combine-core/target/prepare.ts";
import type { Target } from "../combine-core/target/target.ts";
import { binaryBytes } from "../ir/engine/binary.ts";
import { targets } from "../targets/mod.ts";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

/** Modules of the libraries that decode or compute what the bundle reads from files. */
const replacements = new Map([
  [resolve("../ir/engine/binary.ts"), resolve("bundle/ir_binary.ts")],
  [resolve("../combine-core/runtime/binary.ts"), resolve("bundle/binary.ts")],
  [resolve("../combine-core/target/prepare.ts"), resolve("bundle/prepare.ts")],
]);

const prebuiltFiles: Plugin = {
  name: "prebuilt-files",
  setup({ onResolve }) {
    onResolve({ filter: /\/(binary|prepare)\.ts$/ }, ({ resolveDir, path }) => ({
      path: replacements.get(resolve(resolveDir, path)),
    }));
  },
};

function writeTarget(target: Target): void {
  const { table, rules } = prepareTarget(target);
  writeFileSync(`dist/${target.name}-${target.appliedVariant ?? 0}.bin`, table);
  if (!rules) return;
  if (rules.warnings.length > 0) throw new Error(rules.warnings.join("\n"));
  writeFileSync(`dist/${target.name}.rules.bin`, rules.table);
  writeFileSync(`dist/${target.name}.names`, rules.names.join(" "));
}

mkdirSync("dist");
writeFileSync("dist/rule_files.json", JSON.stringify(builtInRuleFiles));
writeFileSync("dist/ir.wasm", binaryBytes());
writeFileSync("dist/core.wasm", coreBytes());
writeFileSync("dist/rules.bin", builtInTable());
for (const target of targets) {
  for (const form of [target, ...(target.variants ?? []).map((variant) => vary(target, variant))]) writeTarget(form);
}

// Split, a command parses only the code that it runs. esbuild splits only ES modules.
const { outputFiles } = await build({
  entryPoints: { main: "main.ts", worker: "parallel/worker.ts", prove_worker: "prove/worker.ts" },
  absWorkingDir: process.cwd(),
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  splitting: true,
  write: false,
  platform: "node",
  format: "esm",
  conditions: ["dagfold-source"],
  plugins: [prebuiltFiles],
  external: ["z3-solver"],
  // Until V8 has optimised a constructor, assigning its fields is much quicker than defining them.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  logLevel: "warning",
});

// Node starts CommonJS faster.
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    platform: "node",
    target: "node20",
    format: "cjs",
    supported: { "dynamic-import": false },
    banner: '"use strict";',
    minify: true,
  });
  writeFileSync(path, code);
}
