import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseRules } from "@dagfold/combine-core";
import { expect, onTestFinished, test } from "vitest";
import { exportFormats, exportRules } from "../mod.ts";
import { builtInRules } from "../testing/mod.ts";

test.each(exportFormats)("opt accepts the built-in rules as %s", (format) => {
  const rules = builtInRules().map((rule) => ({ ...rule, variants: rule.variants.slice(-1) }));
  const { text } = exportRules(rules, { format });
  expect(spawnSync("opt-22", ["-disable-output"], { input: text, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("the test of a fold that LLVM has passes FileCheck", () => {
  const rules = parseRules("r: (sub (add x, y), y) -> x\ns: (fneg (fmul x, C)) -> (fmul x, -C)");
  const { text } = exportRules(rules, { format: "lit" });
  const folder = mkdtempSync(join(tmpdir(), "dagfold-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // LLVM keeps a product that has another use.
  writeFileSync(join(folder, "test.ll"), text.replace(/define float @s_multi_use.*?\n}/s, ""));
  const check = (passes) => {
    const input = execFileSync("opt-22", [join(folder, "test.ll"), `-passes=${passes}`, "-S"]);
    return spawnSync("FileCheck-22", [join(folder, "test.ll")], { input, encoding: "utf8" });
  };
  expect(check("instcombine")).toMatchObject({ status: 0, stderr: "" });
  expect(check("verify").status).toBe(1);
});
