import { defaultExclude, defineConfig } from "vitest/config";

/** Suites that need more than Node, named by the ending of their files. */
const suites = ["llvm", "browser", "install"];

const project = (name: string, include: string, exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include: [include], exclude: [...defaultExclude, ...exclude] },
});

export default defineConfig({
  ssr: { resolve: { conditions: ["dagfold-source"] } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    projects: [
      project(
        "unit",
        "**/*_test.ts",
        suites.map((suite) => `**/*_${suite}_test.ts`),
      ),
      ...suites.map((suite) => project(suite, `**/*_${suite}_test.ts`)),
    ],
  },
});
