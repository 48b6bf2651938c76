import { dirname } from "node:path";
import { defaultExclude, defineConfig, type Plugin } from "vitest/config";
import { binaryModule } from "./scripts/binary_module.ts";

/** Suites that need more than Node, named by the ending of their files. */
const suites = ["llvm", "browser", "install"];

const project = (name: string, include: string, exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include: [include], exclude: [...defaultExclude, ...exclude] },
});

const unitTests = (name: string, folders: string) =>
  project(
    name,
    `${folders}/*_test.ts`,
    suites.map((suite) => `**/*_${suite}_test.ts`),
  );

/** Gives the tests binaries with assertions and bounds checks. They stay in memory, so the build is not touched. */
const checkedBinaries: Plugin = {
  name: "checked-binaries",
  enforce: "pre",
  load: (id) => (id.endsWith("/generated/wasm.ts") ? binaryModule(dirname(dirname(id))) : undefined),
};

export default defineConfig({
  ssr: { resolve: { conditions: ["dagfold-source"] } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    isolate: false,
    maxWorkers: "100%",
    projects: [
      unitTests("unit", "**"),
      { ...unitTests("checked", "packages/{ir,combine-core,targets,verify/testing}/**"), plugins: [checkedBinaries] },
      ...suites.map((suite) => project(suite, `**/*_${suite}_test.ts`)),
    ],
  },
});
