import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { examples } from "./examples/mod.ts";
import { repository } from "./testing/host.ts";
import { button, choose, downloaded, editor, openFile, region, setUpSite, shows, site, type } from "./testing/site.ts";

const scratch = mkdtempSync(join(tmpdir(), "playground-"));
const gzipped = (files) => files.reduce((sum, content) => sum + gzipSync(content).length, 0);

function runCli({ source, rules, target, passes }) {
  writeFileSync(join(scratch, "my.rules"), rules);
  const flags = [
    "--passes",
    passes,
    ...(target ? ["--target", target] : []),
    ...(rules ? ["--rules", join(scratch, "my.rules")] : []),
  ];
  const command = [join(repository, "packages/cli/bin/dagfold.cjs"), "opt", ...flags];
  return execFileSync(process.execPath, command, { input: source, encoding: "utf8", maxBuffer: 1 << 26 });
}

const adding = (name) =>
  `define i8 @f(i8 %x) {\n  ${name} = add i8 %x, 20\n  %r = add i8 ${name}, 22\n  ret i8 %r\n}\n`;

setUpSite();
afterAll(() => rmSync(scratch, { recursive: true }));

test("the first screen shows a combine at work, for under 900 KB", async () => {
  await shows(editor("Output IR"), "shl");
  await site.page.locator(".node.removed").first().waitFor();
  expect([...site.host.served.keys()].join()).not.toMatch(/z3|proof/);
  expect(gzipped([...site.host.served.values()])).toBeLessThan(900_000);
});

test("follows edits, marks errors in place, and keeps the text over a reload", async () => {
  await type("Input IR", adding("%a").replace("%x, 20", "%typo, 20"));
  await shows(site.page.getByRole("alert"), "Line 2, column 15");
  await shows(site.page.locator(".cm-lintRange-error"), "%typo");
  await type("Input IR", adding("%a"));
  await shows(editor("Output IR"), "%r = add i8 %x, 42");
  await site.page.reload();
  await shows(editor("Input IR"), "%a = add i8 %x, 20");
  await choose("Example", "Splats");
  await button("Back to my text").click();
  await shows(editor("Input IR"), "%a = add i8 %x, 20");
});

test("Copy and Download wait for the output of what is on show", async () => {
  await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const changes = [
    [() => type("Input IR", adding("%a")), "%r = add i8 %x, 42"],
    [() => choose("Passes", "none"), "%r = add i8 %a, 22"],
    [() => openFile("b.ll", adding("%b")), "%r = add i8 %b, 22"],
  ];
  for (const [change, expected] of changes) {
    // Messages to the worker are held, so that the run takes as long as the test needs.
    const held = await site.page.evaluateHandle(() => {
      const { postMessage } = Worker.prototype;
      const { promise, resolve } = Promise.withResolvers();
      Worker.prototype.postMessage = function (...message) {
        promise.then(() => postMessage.apply(this, message));
      };
      return { release: resolve };
    });
    await change();
    await site.page.locator(".input[aria-busy=true]").waitFor();
    expect([await button("Copy").isDisabled(), await button("Download").isDisabled()]).toEqual([true, true]);
    await held.evaluate(({ release }) => release());
    expect(await downloaded()).toContain(expected);
    await button("Copy").click();
    await expect.poll(() => site.page.evaluate(() => navigator.clipboard.readText())).toContain(expected);
  }
});

test("a change of target changes the instructions", async () => {
  await choose("Example", "RISC-V Zba sums");
  await button("Instructions").click();
  await shows(region("Instructions after"), "sh3add");
  await choose("Target", "generic");
  await shows(region("Instructions after"), "on generic");
  expect(await region("Instructions after").textContent()).not.toContain("sh3add");
  await choose("Target", "thumb2-mve");
  await shows(site.page.getByRole("alert"), "contradicts");
});

test("steps by arrow keys and slider, and inspects values", async () => {
  await type("Input IR", adding("%a").replace("ret i8 %r", "%m = and i8 %r, 7\n  %d = mul i8 %m, 4\n  ret i8 %d"));
  await shows(site.page.locator(".rewrite"), "add-add-const");
  await shows(site.page.locator(".node.removed"), "add 20");
  await shows(site.page.locator(".node.added"), "add 42");
  await button("Previous rewrite").focus();
  await site.page.keyboard.press("ArrowLeft");
  await shows(site.page.locator(".rewrite"), "The input");
  await site.page.locator(".node", { hasText: "%d" }).click();
  await shows(region("Selected value"), "000???00");
  await site.page.getByRole("slider").press("End");
  await shows(site.page.locator(".position"), /^([2-9]) of \1$/);
  await shows(editor("The function at this step"), "shl");
  await choose("Example", "Shuffle merging");
  await site.page.locator(".node", { hasText: "%turned" }).first().click();
  await site.page.getByRole("img", { name: "Lane origins" }).waitFor();
  expect(await site.page.locator("line.lane").count()).toBe(4);
});

test("a rule fires at once, and Prove tells a right one from a wrong one", async () => {
  await type("Input IR", "define i8 @f(i8 %x) {\n  %r = mul i8 %x, 3\n  %s = urem i8 %r, 4\n  ret i8 %s\n}\n");
  await type("Rules", "thrice: (urem (mul x, 3), 4) -> (and (neg x), 3)");
  await shows(region("Your rules"), "thrice fired 1×");
  await button("Prove").click();
  await shows(site.page.locator(".verdict.proved"), "thrice: proved");
  await type("Rules", "thrice: (urem (mul x, 3), 4) -> (and x, 3)");
  await shows(site.page.getByRole("alert"), /thrice is refuted.*x = i/s);
  await button("Prove").click();
  await shows(site.page.locator(".verdict.refuted"), "x = i");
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

test("Verify proves the whole function, with z3 on a plain static host", async () => {
  const source =
    "define i32 @f(i32 %x, i32 %y) {\n  %d = udiv i32 %x, %y\n  %r = icmp ugt i32 %d, %x\n  ret i1 %r\n}\n";
  await type("Input IR", source.replace("define i32", "define i1").replaceAll("i32", "i14"));
  await shows(editor("Output IR"), "ret i1 false");
  await button("Verify").click();
  await shows(site.page.locator(".verdict.proved"), "@f is proved");
  expect([...site.host.served.keys()].join()).toMatch(/z3-built.*\.wasm/);
});

test("a shared link reopens, and a broken one keeps the user's text", async () => {
  await type("Input IR", adding("%shared"));
  await choose("Target", "riscv64-zba");
  await button("Share").click();
  await site.page.waitForURL(/#v1\./);
  const link = site.page.url();
  await type("Input IR", adding("%mine"));
  await shows(editor("Output IR"), "%mine");
  site.page = await site.context.newPage();
  await site.page.goto(link.slice(0, -9));
  await shows(site.page.getByRole("alert"), "link is broken");
  await shows(editor("Input IR"), "%mine");
  site.page = await (await site.browser.newContext()).newPage();
  await site.page.goto(link, { waitUntil: "commit" });
  await site.page.waitForFunction(() => crossOriginIsolated && document.body?.textContent.includes("%shared"));
  await expect
    .poll(() => site.page.getByRole("combobox", { name: "Target" }).inputValue(), { timeout: 30_000 })
    .toBe("riscv64-zba");
  await site.page.context().close();
});

test("a name that looks like a tag stays text", async () => {
  const tag = "<img src=x>";
  await type("Input IR", adding(`%"${tag}"`).replace("@f", `@"${tag}"`));
  await site.page.locator(".node", { hasText: tag }).click();
  await shows(region("Selected value"), tag);
  await shows(site.page.getByRole("combobox", { name: "Function" }), tag);
  expect(await site.page.locator("img[src=x]").count()).toBe(0);
});

test("every example changes, exactly as on the command line", async () => {
  for (const { title, session } of examples) {
    await choose("Example", title);
    await shows(editor("Output IR"), session.source.split("\n")[0]);
    const output = await downloaded();
    expect(output, title).not.toBe(session.source);
    expect(output, title).toBe(runCli(session));
  }
});

test("a 5 MB module can be opened and cancelled, and a huge graph shows a neighbourhood", async () => {
  const chain = (name, length) => {
    const lines = Array.from({ length }, (_, index) => `  %v${index + 1} = call i32 @next(i32 %v${index})\n`);
    return `define i32 @${name}(i32 %x) {\n  %v0 = add i32 %x, 0\n${lines.join("")}  ret i32 %v${length}\n}\n`;
  };
  const functions = Array.from({ length: 1400 }, (_, index) => chain(`f${index}`, index === 0 ? 5000 : 100));
  const source = `declare i32 @next(i32)\n${functions.join("")}`;
  expect(source.length).toBeGreaterThan(5e6);
  // Pressed as soon as it exists, so that the test does not depend on the machine's speed.
  await site.page.evaluate(() => {
    const observer = new MutationObserver(() => {
      document.querySelector("button.late")?.click();
      if (document.querySelector("button.late")) observer.disconnect();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await openFile("big.ll", source);
  await shows(region("Input"), "Cancelled");
  await button("Run").click();
  await shows(site.page.locator(".extent"), "The nearest 60 of 5003 nodes");
  expect(await downloaded()).toBe(runCli({ source, rules: "", passes: "combine" }));
});

test("the embedding example runs with no bundler, on a core of under 400 KB", async () => {
  site.host.served.clear();
  await site.page.goto(`${site.host.origin}/examples/embedding.html`);
  await shows(site.page.locator("#output"), "%b = add i32 %x, 9");
  const core = [...site.host.served].filter(([path]) => path.includes("combine-core")).map(([, content]) => content);
  expect(core.length).toBeGreaterThan(0);
  expect(gzipped(core)).toBeLessThan(400_000);
});
