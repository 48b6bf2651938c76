import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folded, manyFunctions, repository, Sandbox } from "../testing.ts";

/** Later releases are not known to have the functions that save code. Without them there is none to test. */
const savesCode = Number.parseInt(process.versions.v8, 10) <= 13;

function installCopy(filter) {
  const sandbox = new Sandbox({ "a.ll": manyFunctions(100) });
  cpSync(join(repository, "packages/cli/dist"), sandbox.path("dist"), { recursive: true, filter });
  const named = (ending) => readdirSync(sandbox.path("dist")).filter((name) => name.endsWith(ending));
  const expectRightOutput = () =>
    expect(sandbox.run("node dist/main.cjs opt a.ll")).toMatchObject({
      status: 0,
      stdout: manyFunctions(100, folded),
      stderr: "",
    });
  const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
  return { sandbox, named, expectRightOutput, eventually };
}

test.runIf(savesCode)("the code that the build has saved is accepted, so nothing is compiled", () => {
  const { named, expectRightOutput } = installCopy((path) => !path.endsWith("attempt.cache"));
  expectRightOutput();
  expect(named("attempt.cache")).toEqual([]);
});

test.runIf(savesCode)("a first run leaves code for the next", async () => {
  const { named, expectRightOutput, eventually } = installCopy((path) => !path.endsWith(".cache"));
  expectRightOutput();
  await eventually(() => expect(named("program.cache")).toHaveLength(2));
  expect(named(".wasm.cache")).toHaveLength(3);
  expectRightOutput();
});

test.runIf(savesCode).each([
  ["cut short", (code) => code.subarray(0, code.length >> 1)],
  ["emptied", () => ""],
  ["overwritten in part", (code) => code.fill(0xcc, 1000, code.length - 1000)],
])("code that was %s is not run, and is saved anew", async (_, damage) => {
  const { sandbox, named, expectRightOutput, eventually } = installCopy((path) => !path.endsWith("attempt.cache"));
  const paths = named("printer.wasm.cache").map((name) => sandbox.path(`dist/${name}`));
  const damaged = paths.map((path) => Buffer.from(damage(readFileSync(path))));
  for (const [index, path] of paths.entries()) writeFileSync(path, damaged[index]);
  expectRightOutput();
  await eventually(() => expect(paths.some((path, index) => !readFileSync(path).equals(damaged[index]))).toBe(true));
});

test.runIf(savesCode)("the command and the workers of a large input both start from the saved bytecode", () => {
  const sandbox = new Sandbox({
    "a.ll": `${manyFunctions(100)};${" ".repeat(5 << 20)}\n`,
    "spy.cjs": `
      const vm = require("node:vm");
      vm.Script = class extends vm.Script {
        constructor(source, options) {
          super(source, options);
          const isFull = options.cachedData?.length > 2 * source.length;
          require("node:fs").appendFileSync("starts", isFull && !this.cachedDataRejected ? "full " : "other ");
        }
      };
      // The main thread could finish before the worker has started.
      const { exit } = process;
      const { Worker } = require("node:worker_threads");
      Worker.prototype.terminate = () => {};
      process.exit = () => setInterval(() => require("node:fs").statSync("starts").size > 6 && exit(0), 10);`,
  });
  const command = join(repository, "packages/cli/bin/dagfold.cjs");
  expect(sandbox.run(`node -r ./spy.cjs '${command}' opt a.ll -j 2 -o b.ll`)).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(sandbox.path("starts"), "utf8")).toBe("full full ");
});
