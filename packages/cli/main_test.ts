import { expect, test } from "vitest";
import { commands } from "./commands/mod.ts";
import manifest from "./package.json" with { type: "json" };
import { foldable, Sandbox } from "./testing.ts";

test("--help lists every command, and no command is a usage error", () => {
  const sandbox = new Sandbox();
  const help = sandbox.run("dagfold --help");
  expect(help.status).toBe(0);
  for (const name of Object.keys(commands)) expect(help.stdout).toContain(`\n  ${name} `);
  expect(sandbox.run("dagfold")).toMatchObject({ status: 2, stdout: "", stderr: help.stdout });
});

test.each(Object.keys(commands))("%s has help with examples", (name) => {
  const { status, stdout } = new Sandbox().run(`dagfold ${name} --help`);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Usage: dagfold ${name}.*Examples:.*dagfold ${name}`, "s"));
});

test("--version", () => {
  expect(new Sandbox().run("dagfold --version").stdout).toBe(`dagfold ${manifest.version}\n`);
});

test.each([
  ["optimise", "unknown command 'optimise'; choose from cc, opt,"],
  ["opt --fast", "unknown option --fast\nTry 'dagfold opt --help'."],
  ["opt --passes combine,gvn", "unknown pass 'gvn'"],
  ["opt --jobs 0", "--jobs needs a whole number"],
])("dagfold %s is a usage error", (line, message) => {
  const outcome = new Sandbox().run(`dagfold ${line}`);
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["ret i8 0", 1],
  ["ret i8 %x", 0],
])("a verdict outlasts a closed pipe: %s gives status %i", (target, status) => {
  const pair = `define i8 @src(i8 %x) { ret i8 %x }\ndefine i8 @tgt(i8 %x) { ${target} }\n`;
  const withoutReader = "mkfifo pipe; exec 3<> pipe 4> pipe 3<&-";
  const outcome = new Sandbox({ "pair.ll": pair }).run(`${withoutReader}; dagfold verify pair.ll >&4`);
  expect(outcome.status).toBe(status);
});

test("a run that waits for something that never comes is no success", () => {
  const preload = "globalThis.setImmediate = () => {};";
  const outcome = new Sandbox({ "a.ll": foldable() }).run("dagfold opt a.ll", { preload });
  expect(outcome).toMatchObject({ status: 70, stderr: "dagfold: error: the run stopped before its end\n" });
});
