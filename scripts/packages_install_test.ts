import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { foldable, folded, manyFunctions, repository, Sandbox } from "../packages/cli/testing.ts";

const timeout = 600_000;
const install = "npm install --prefer-offline --no-audit --no-fund";

const program = `
import { optimize } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";
import { targets } from "@dagfold/targets";

const { output } = optimize(${JSON.stringify(foldable())}, { targets });
console.log(output + parseModule(output).functions[0].name);
`;

function succeed(sandbox, line) {
  const { status, stdout, stderr } = sandbox.run(line);
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function project() {
  return new Sandbox({
    "package.json": '{ "private": true, "type": "module" }',
    "a.ll": manyFunctions(9000),
    "folded.ll": manyFunctions(9000, folded),
    "my.rules": "mine: (sub x, x) -> 0\n",
  });
}

/** The input is large enough for a worker, and a proof needs the solver. */
function checkCommand(sandbox) {
  succeed(sandbox, "test -f node_modules/dagfold/package.json");
  succeed(sandbox, "npx --no dagfold cc true");
  succeed(sandbox, "test -x node_modules/.bin/dagfold");
  succeed(sandbox, "npx --no dagfold opt a.ll --jobs 2 | cmp - folded.ll");
  succeed(sandbox, "npx --no dagfold prove my.rules");
}

test("the packed packages are well formed, and work through npx, Node, Deno and Vite", { timeout }, () => {
  const sandbox = project();
  const folders = readdirSync(join(repository, "packages")).map((name) => join(repository, "packages", name));
  succeed(sandbox, `npm pack ${folders.map((folder) => JSON.stringify(folder)).join(" ")}`);
  const archives = sandbox.list().filter((name) => name.endsWith(".tgz"));
  expect(archives).toHaveLength(5);
  for (const archive of archives) {
    const files = succeed(sandbox, `tar -tzf ${archive}`).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    succeed(sandbox, `publint run ${archive} --strict`);
    succeed(sandbox, `attw ${archive} --profile esm-only --no-definitely-typed`);
  }

  succeed(sandbox, `${install} --ignore-scripts ./*.tgz`);
  checkCommand(sandbox);

  const printed = `${folded()}f\n`;
  sandbox.write("main.js", program);
  expect(succeed(sandbox, "node main.js")).toBe(printed);

  sandbox.write("typed.ts", `${program}export type * as verify from "@dagfold/verify";`);
  succeed(sandbox, "tsc --noEmit --strict --module nodenext --target es2023 typed.ts");
  expect(succeed(sandbox, "DENO_NO_UPDATE_CHECK=1 deno run typed.ts")).toBe(printed);

  sandbox.write("index.html", '<script type="module" src="./main.js"></script>');
  sandbox.write("vite.config.js", "export default { build: { modulePreload: false } };");
  succeed(sandbox, "vite build && rm -r node_modules");
  expect(succeed(sandbox, "node dist/assets/index-*.js")).toBe(printed);
});

test("installing the repository from git gives a working command", { timeout }, () => {
  // A copy, so that the test sees the work tree and not the last commit.
  const source = new Sandbox();
  const filter = (path) => ![".git", "node_modules", ".turbo"].includes(basename(path));
  cpSync(repository, source.path("."), { recursive: true, filter });
  succeed(source, "git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm test");

  const sandbox = project();
  succeed(sandbox, `${install} git+file://${source.path(".")}`);
  checkCommand(sandbox);
});
