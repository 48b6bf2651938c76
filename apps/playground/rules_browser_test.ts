import { expect, test } from "vitest";
import { sendWhole } from "./testing/host.ts";
import { NEEDS_Z3, THRICE } from "./testing/modules.ts";
import { button, downloaded, editor, region, setUpSite, shows, site, type } from "./testing/site.ts";

const buttonIn = (panel, name) => region(panel).getByRole("button", { name, exact: true });

setUpSite();

test("a hit count leads to each of its steps in turn", async () => {
  const later = THRICE.source.replace("@f", "@g").replace("%r = mul i8 %x", "%y = add i8 %x, 0\n  %r = mul i8 %y");
  await type("Input IR", THRICE.source + later);
  await type("Rules", THRICE.right);
  for (const [name, step] of [
    ["@f", "1 of"],
    ["@g", "2 of"],
    ["@f", "1 of"],
  ]) {
    await button("fired 2×").click();
    await shows(site.page.locator(".headline"), name);
    await shows(site.page.locator(".position"), step);
    await shows(site.page.locator(".rewrite"), "thrice");
  }
});

test("tells why a rule did not fire, and exports it", async () => {
  await type("Input IR", THRICE.source);
  await type("Rules", "unwrapped: (urem (mul nuw x, 3), 4) -> (and (neg x), 3)");
  await shows(region("Your rules"), "unwrapped fired 0×");
  await button("Why not?").click();
  await shows(site.page.locator(".remark"), /1 near miss.*nuw.*%r = mul i8 %x, 3/s);
  await button("Export").click();
  expect(await downloaded("Alive2 pairs")).toMatch(/@src.*mul nuw.*@tgt/s);
  expect(await downloaded("FileCheck test")).toMatch(/RUN:.*CHECK/s);
  await type("Rules", THRICE.wrong);
  await shows(site.page.getByRole("alert"), "wrong is refuted");
  expect([await button("Export").isDisabled(), await button("Alive2 pairs").count()]).toEqual([true, 0]);
});

test("Discover finds a rule for the chosen function alone, which fires once it is added", async () => {
  const source =
    "define i8 @f(i8 %x) {\n  %a = mul i8 %x, %x\n  %b = add i8 %a, %x\n  %r = and i8 %b, 1\n  ret i8 %r\n}\n";
  await type("Input IR", `${source}define i8 @g(i8 %x) {\n  ret i8 %x\n}\n`);
  const discoverIn = async (name) => {
    await region("Functions")
      .getByRole("option", { name: `${name} unchanged` })
      .click();
    await button("Discover").click();
  };
  await discoverIn("g");
  await shows(region("Your rules"), "No rule found for @g.");
  await discoverIn("f");
  await shows(region("Your rules"), "1 proved rule found for @f.");
  await button("Add").click();
  await shows(region("Your rules"), "fired 1×");
  await shows(editor("Output IR"), "ret i8 0");
});

test("a rule that only Prove refutes stops firing, also after a reload, until it is changed", async () => {
  const source = "define i1 @f(i32 %x) {\n  %m = mul i32 %x, 40503\n  %r = icmp eq i32 %m, 12345\n  ret i1 %r\n}\n";
  const rule = "rare: (icmp eq (mul x:i32, 40503), 12345) -> false";
  await type("Input IR", source);
  await type("Rules", rule);
  await shows(region("Your rules"), "rare fired 1×");
  await button("Prove").click();
  await shows(site.page.getByRole("alert"), "rare is refuted, and does not fire");
  expect(await downloaded()).not.toContain("ret i1 false");
  await site.page.reload();
  await shows(site.page.getByRole("alert"), /rare is refuted.*x = i32/s);
  expect(await downloaded()).not.toContain("ret i1 false");
  await type("Input IR", source.replace("40503", "40502"));
  await type("Rules", rule.replace("40503", "40502"));
  await shows(region("Your rules"), "rare fired 1×");
  expect(await site.page.getByRole("alert").count()).toBe(0);
});

test("z3's download shows progress, its failure is no verdict, and Stop ends only its own job", async () => {
  const stalled = [];
  site.host.send = (response, { path, content }) => {
    if (!path.endsWith(".wasm")) return response.end(content);
    response.write(content.subarray(0, 3_500_000));
    stalled.push(response);
  };
  await type("Input IR", NEEDS_Z3);
  await type("Rules", "remainder: (icmp ugt (urem x:i14, y), x) -> false");
  await shows(region("Your rules"), "remainder fired");
  await shows(editor("Output IR"), "ret i1 false");
  await button("Verify").click();
  await shows(region("Result"), /Downloading z3: 3 of \d+ MB/);
  await button("Prove").click();
  await buttonIn("Your rules", "Stop").click();
  await shows(region("Your rules"), "Stopped.");
  await shows(region("Result"), "Downloading z3");

  for (const response of stalled) response.destroy();
  await shows(region("Result").getByRole("alert"), "The download of z3 failed");
  expect(await site.page.locator(".verdict").count()).toBe(0);
  site.host.send = sendWhole;
  await button("Verify").click();
  await shows(site.page.locator(".verdict.proved"), "@f is proved");
});
