// Bundles the command and its workers straight from the libraries' source, which inlines the enums.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { builtInTable, coreBytes } from "../combine-core/runtime/binary.ts";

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

const binaryFiles: Plugin = {
  name: "binary-files",
  setup({ onResolve }) {
    onResolve({ filter: /\/binary\.ts$/ }, ({ resolveDir, path }) =>
      resolve(resolveDir, path) === resolve("../combine-core/runtime/binary.ts")
        ? { path: resolve("bundle/binary.ts") }
        : undefined,
    );
  },
};

await build({
  ...common,
  entryPoints: { program: "main.ts", worker: "parallel/worker.ts", prove_worker: "prove/worker.ts" },
  conditions: ["dagfold-source"],
  plugins: [binaryFiles],
  inject: ["bundle/clock.ts"],
  external: ["z3-solver"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
});
writeFileSync("dist/core.wasm", coreBytes());
writeFileSync("dist/rules.bin", builtInTable());

const hash = createHash("sha256").update(readFileSync("dist/program.cjs")).digest("hex").slice(0, 16);
await build({ ...common, entryPoints: { main: "bundle/launch.ts" }, define: { PROGRAM_HASH: JSON.stringify(hash) } });

execFileSync(process.execPath, ["bin/dagfold.cjs", "opt", "bundle/warm_up.ll"]);
