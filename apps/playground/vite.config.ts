import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";

const { resolve } = createRequire(import.meta.url);
const isolation = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** z3 needs cross-origin isolation. A static host sends no such headers, so a service worker adds them. */
function isolateStaticBuild(): Plugin {
  const fileName = "coi-serviceworker.js";
  // By default it reloads while the worker installs. A page that loads before the worker is active is never isolated.
  const settings = "self.coi = { doReload: () => navigator.serviceWorker.ready.then(() => location.reload()) };\n";
  return {
    name: "isolate-static-build",
    apply: "build",
    generateBundle() {
      const source = settings + readFileSync(resolve(`coi-serviceworker/${fileName}`));
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `./${fileName}` }, injectTo: "head-prepend" }],
  };
}

export default defineConfig({
  base: "./",
  plugins: [isolateStaticBuild()],
  define: { SOLVER_BYTES: statSync(resolve("z3-solver/build/z3-built.wasm")).size },
  server: { headers: isolation },
  worker: { format: "es" },
  // Found only when a worker starts, these would make the development server reload the page.
  optimizeDeps: {
    include: ["z3-solver", "z3-solver/build/z3-built.js", "z3-solver/build/low-level/index.js", "@dagrejs/dagre"],
  },
  build: { target: "es2023", chunkSizeWarningLimit: 1024 },
});
