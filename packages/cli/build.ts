// Bundles the command and its workers straight from the libraries' source, which inlines the enums.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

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

await build({
  ...common,
  entryPoints: { program: "main.ts", worker: "parallel/worker.ts", prove_worker: "prove/worker.ts" },
  conditions: ["dagfold-source"],
  external: ["z3-solver"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
});

const hash = createHash("sha256").update(readFileSync("dist/program.cjs")).digest("hex").slice(0, 16);
await build({ ...common, entryPoints: { main: "bundle/launch.ts" }, define: { PROGRAM_HASH: JSON.stringify(hash) } });

execFileSync(process.execPath, ["bin/dagfold.cjs", "opt", "bundle/warm_up.ll"]);
