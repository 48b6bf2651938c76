import { SourceError } from "@dagfold/ir";
import { expect, test } from "vitest";
import { listCombines, OptionError, optimize } from "../mod.ts";

const sum = `define i8 @f(i8 %x) {
  %a = add i8 %x, 1 ; stays only if used
  %b = add i8 %a, 2
  ret i8 %b
}
`;

test("gives text for text and bytes for bytes", () => {
  const { output, statistics } = optimize(sum);
  expect(output).toContain("%b = add i8 %x, 3");
  expect(statistics).toMatchObject({ functions: 1, changedFunctions: 1 });
  expect(optimize(new TextEncoder().encode(sum)).output).toEqual(new TextEncoder().encode(output));
});

test("leaves alone what it is told to", () => {
  expect(optimize(sum, { passes: ["none"] }).output).toBe(sum);
  const optnone = sum.replace(") {", ") noinline optnone {");
  expect(optimize(optnone).output).toBe(optnone);
});

test("reports each rewrite", () => {
  const steps = [];
  optimize(sum, { onRewrite: ({ name, before, after }) => steps.push({ name, before, after }) });
  expect(steps).toEqual([
    { name: "add-add-const", before: ["%a = add i8 %x, 1", "%b = add i8 %a, 2"], after: ["%b = add i8 %x, 3"] },
  ]);
});

test("tells a user's rule from a built-in one of the same name", () => {
  const causesWith = (text) => {
    const causes = [];
    const onRewrite = ({ name, isUserRule }) => causes.push([name, isUserRule]);
    optimize(sum, { rules: [{ name: "my.rules", text }], onRewrite });
    return causes;
  };
  expect(causesWith("add-add-const: (add (add x, C), C2) -> (add x, C + C2)")).toEqual([["add-add-const", true]]);
  expect(causesWith("add-add-const: (sub (sub x, C), C2) -> (sub x, C + C2)")).toEqual([["add-add-const", false]]);
});

test("names the rules of a cycle, and still gives valid output", () => {
  const text = "there: (add x, C) -> (sub x, -C)\nback: (sub x, C) -> (add x, -C)";
  const { output, warnings } = optimize(sum, { builtInRules: false, rules: [{ name: "cycle.rules", text }] });
  expect(warnings).toHaveLength(1);
  expect(warnings[0]).toMatch(/@f ran out of fuel; still firing: (there, back|back, there)$/);
  expect(optimize(output).output).toContain("add i8 %x, 3");
});

test("refuses bad options and bad input", () => {
  expect(() => optimize(sum, { passes: ["inline"] })).toThrow(OptionError);
  expect(() => optimize(sum, { fuel: -1 })).toThrow(OptionError);
  const cyclic = () => optimize(sum.replace("%x, 1", "%b, 1"), { fileName: "a.ll" });
  expect(cyclic).toThrow(SourceError);
  expect(cyclic).toThrow("a.ll:2:15");
});

test("the output uses the syntax of a release that is given", () => {
  const source = "define i8 @f(i8 %x) {\n  %a = and i8 %x, 7\n  %b = add i8 %a, 8\n  ret i8 %b\n}\n";
  expect(optimize(source, { release: 17 }).output).toContain("or i8 %a, 8");
  expect(optimize(source, { release: 18 }).output).toContain("or disjoint i8 %a, 8");
});

test("no two combines have one name", () => {
  const names = listCombines().map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(names).toContain("dead-code");
});

test("a function is reported before the next one's rewrites", () => {
  const events = [];
  optimize(sum + sum.replace("@f", "@g"), {
    onRewrite: ({ functionName }) => events.push(`rewrite ${functionName}`),
    onFunction: ({ definition }) => events.push(`done ${definition.name}`),
  });
  expect(events).toEqual(["rewrite f", "done f", "rewrite g", "done g"]);
});
