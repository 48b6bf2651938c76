// Bundles the command and its workers straight from the libraries' source, which inlines the enums.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { builtInRuleFiles } from "../combine-core/mod.ts";
import { builtInTable } from "../combine-core/runtime/binary.ts";
import { vary } from "../combine-core/target/detect.ts";
import { prepareTarget } from "../combine-core/target/prepare.ts";
import type { Target } from "../combine-core/target/target.ts";
import { printerBytes, readerBytes } from "../ir/model/binaries.ts";
import { targets } from "../targets/mod.ts";
import { binaryNames } from "./bundle/native_code.ts";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const common: BuildOptions = {
  absWorkingDir: process.cwd(),
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  // Node starts CommonJS faster than ES modules. What the source loads with `import()` still runs only on use.
  format: "cjs",
  logLevel: "warning",
};

/** Modules of the libraries that decode or compute what the bundle reads from files. */
const replacements = new Map([
  [resolve("../ir/model/binaries.ts"), resolve("bundle/ir_binaries.ts")],
  [resolve("../combine-core/runtime/binary.ts"), resolve("bundle/binary.ts")],
  [resolve("../combine-core/target/prepare.ts"), resolve("bundle/prepare.ts")],
]);

const prebuiltFiles: Plugin = {
  name: "prebuilt-files",
  setup({ onResolve }) {
    onResolve({ filter: /\/(binary|binaries|prepare)\.ts$/ }, ({ resolveDir, path }) => ({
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

function hashOf(...names: string[]): string {
  const hash = createHash("sha256");
  for (const name of names) hash.update(readFileSync(`dist/${name}`));
  return JSON.stringify(hash.digest("hex").slice(0, 16));
}

mkdirSync("dist");
writeFileSync("dist/rule_files.json", JSON.stringify(builtInRuleFiles));
writeFileSync("dist/reader.wasm", readerBytes());
writeFileSync("dist/printer.wasm", printerBytes());
copyFileSync("../combine-core/generated/core.wasm", "dist/core.wasm");
writeFileSync("dist/rules.bin", builtInTable());
for (const target of targets) {
  for (const form of [target, ...(target.variants ?? []).map((variant) => vary(target, variant))]) writeTarget(form);
}

const BINARIES_HASH = hashOf(...binaryNames);
await build({
  ...common,
  entryPoints: { program: "bundle/entry.ts", prove_worker: "prove/worker.ts" },
  define: { BINARIES_HASH },
  conditions: ["dagfold-source"],
  plugins: [prebuiltFiles],
  inject: ["bundle/clock.ts"],
  external: ["z3-solver"],
  // Until V8 has optimised a constructor, assigning its fields is much quicker than defining them.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  minify: true,
  supported: { "dynamic-import": false },
  banner: { js: '"use strict";' },
});

for (const [name, file] of Object.entries({ main: "launch", worker: "launch", write_caches: "write_caches" })) {
  const define = { BINARIES_HASH, PROGRAM_HASH: hashOf("program.cjs"), IS_WORKER: String(name === "worker") };
  await build({ ...common, entryPoints: { [name]: `bundle/${file}.ts` }, define });
}

execFileSync(process.execPath, ["bin/dagfold.cjs", "opt", "bundle/warm_up.ll"]);
// Where this fails, the command is only slower.
spawnSync(process.execPath, ["dist/write_caches.cjs"]);
