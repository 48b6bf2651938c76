// The source imports only what the architecture page's table allows.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const repository = fileURLToPath(new URL("..", import.meta.url));
const [ir, core, targets, verify] = ["ir", "combine-core", "targets", "verify"].map((name) => `@dagfold/${name}`);

const allowed = {
  "packages/ir": [],
  "packages/combine-core": [ir],
  "packages/targets": [ir, core],
  "packages/verify": [ir, core, "z3-solver"],
  "packages/cli": [ir, core, targets, verify, "node:"],
};

/** Tests, their kits and build scripts run only in this repository, and may reach anywhere. */
const notShipped = /(^|\/)(node_modules|dist|generated|testing|testdata|build|generate)\b|_test\.ts$/;
/** AssemblyScript cannot resolve packages, so it names the IR library's files by path. */
const irAssembly = /^packages\/ir\/(assembly|model)\//;

test.each(Object.entries(allowed))("%s", (folder, names) => {
  const files = readdirSync(join(repository, folder), { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !notShipped.test(file),
  );
  const strays = files.flatMap((file) => {
    const path = join(repository, folder, file);
    const specifiers = [
      ...readFileSync(path, "utf8").matchAll(/(?:^(?:import|export|\}) [^"\n]*from |\bimport\()"([^"]+)"/gm),
    ];
    const isAllowed = (specifier) => {
      if (!specifier.startsWith(".")) return names.some((name) => specifier.startsWith(name));
      const target = relative(repository, join(dirname(path), specifier));
      return target.startsWith(`${folder}/`) || (file.startsWith("assembly/") && irAssembly.test(target));
    };
    return specifiers.filter(([, specifier]) => !isAllowed(specifier)).map(([, specifier]) => `${file}: ${specifier}`);
  });
  expect(files.length).toBeGreaterThan(3);
  expect(strays).toEqual([]);
});
