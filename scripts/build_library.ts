// Builds the library in the current folder: one ES module and its type declarations.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

// Bundling inlines the enums, which turns the hot switches into jump tables.
await build({
  entryPoints: ["mod.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  target: "es2023",
  // Names stay for stack traces, except in the core, whose download has a limit.
  minifyIdentifiers: process.argv.includes("--short-names"),
  minifyWhitespace: true,
  minifySyntax: true,
});

const declarations = "--ignoreConfig --declaration --emitDeclarationOnly --noCheck --outDir dist --rootDir .";
const language = "--strict --module nodenext --target es2023 --allowImportingTsExtensions --skipLibCheck";
execFileSync("tsc", ["mod.ts", ...`${declarations} ${language}`.split(" ")], { stdio: "inherit" });
