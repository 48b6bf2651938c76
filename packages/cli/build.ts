// Bundles the command and its workers straight from the libraries' source, which inlines the enums.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const folder = fileURLToPath(new URL(".", import.meta.url));
rmSync(`${folder}dist`, { recursive: true, force: true });

await build({
  absWorkingDir: folder,
  entryPoints: { main: "main.ts", worker: "parallel/worker.ts", prove_worker: "prove/worker.ts" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  conditions: ["dagfold-source"],
  external: ["z3-solver"],
  platform: "node",
  target: "node20",
  // Node starts CommonJS faster than ES modules. What the source imports with `import()` is still run only on use.
  format: "cjs",
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  logLevel: "warning",
});
