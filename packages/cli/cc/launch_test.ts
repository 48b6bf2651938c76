// Passing through, with a script in the place of the compiler.
import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

function withCompiler(script, { listing = "" } = {}) {
  const sandbox = new Sandbox({
    compiler: `#!/bin/bash\ncase "$*" in *-###*) cat listing >&2; exit;; esac\n${script}\n`,
    listing,
  });
  sandbox.run("chmod +x compiler; mkdir tmp");
  return sandbox;
}

const listingOf = (version, ...args) =>
  `clang version ${version}\n "clang" ${args.map((word) => `"${word}"`).join(" ")}\n`;

test("another compiler gets the arguments and streams as they are, and gives its status", () => {
  const sandbox = withCompiler(`printf '[%s]' "$@"; cat; exit 7`);
  expect(sandbox.run(`dagfold cc --stats ./compiler --help '$HOME; a b' '' --stats`, { input: "in" })).toMatchObject({
    status: 7,
    stdout: "[--help][$HOME; a b][][--stats]in",
    stderr: "dagfold: note: nothing is combined: ./compiler is not clang\n",
  });
});

test.each([
  ["13.0.1", [], "this is clang 13"],
  ["23.1.0", [], "this is clang 23"],
  ["22.1.0", ["-flto=thin"], "with -flto"],
  ["22.1.0", ["-mthread-model", "single"], "would lose -mthread-model single"],
  ["16.0.6", ["-exception-model=sjlj"], "clang 16 would lose -exception-model=sjlj"],
])("clang %s with %j runs as it is, and the user hears why", (version, args, reason) => {
  const sandbox = withCompiler("echo ran", { listing: listingOf(version, "-cc1", "-emit-obj", "-O2", ...args) });
  const outcome = sandbox.run("dagfold cc ./compiler -c a.c");
  expect(outcome).toMatchObject({ status: 0, stdout: "ran\n", stderr: expect.stringContaining(reason) });
});

test("passing through loads nothing of the combiner", () => {
  const preload = `process.on("exit", () => console.log(Object.keys(require.cache).reduce((sum, file) => sum + fs.statSync(file).size, 0)));
    const fs = require("node:fs");`;
  const sandbox = withCompiler("", { listing: listingOf("22.1.0", "a.o") });
  const { stdout, stderr } = sandbox.run("dagfold cc ./compiler a.o", { preload });
  expect(stderr).toBe("");
  expect(Number(stdout)).toBeGreaterThan(0);
  expect(Number(stdout)).toBeLessThan(40_000);
});

test.each([
  ["./missing -c a.c", 127, "cannot run ./missing: no such file or directory"],
  ["./listing -c a.c", 126, "cannot run ./listing: permission denied"],
  ["", 2, "missing operand"],
  ["--fast ./compiler", 2, "unknown option --fast"],
  ["--rules missing.rules ./compiler", 2, "cannot read missing.rules"],
  ["./compiler $'-DNAME=\\xe9'", 2, "is not UTF-8"],
])("dagfold cc %s gives status %i", (line, status, message) => {
  const outcome = withCompiler("echo ran").run(`dagfold cc ${line}`);
  expect(outcome).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("dies of the compiler's signal", () => {
  const sandbox = withCompiler("kill -KILL $$");
  expect(sandbox.run("TMPDIR=tmp exec dagfold cc ./compiler").signal).toBe("SIGKILL");
  expect(sandbox.run("ls tmp").stdout).toBe("");
});

test("hands a signal on, and waits for the compiler to end", () => {
  const sandbox = withCompiler(`trap 'sleep 0.2; touch cleaned; exit' TERM; kill -TERM $PPID
    for _ in {1..200}; do sleep 0.05; done`);
  expect(sandbox.run("TMPDIR=tmp exec dagfold cc ./compiler > /dev/null 2>&1").signal).toBe("SIGTERM");
  expect(sandbox.list()).toContain("cleaned");
  expect(sandbox.run("ls tmp").stdout).toBe("");
});
