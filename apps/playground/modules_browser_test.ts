import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { examples } from "./examples/mod.ts";
import { repository } from "./testing/host.ts";
import { adding, chain, LONG_NAME, library, NEXT } from "./testing/modules.ts";
import {
  button,
  choose,
  downloaded,
  dropdown,
  editor,
  isInView,
  openFile,
  region,
  setUpSite,
  shows,
  site,
  type,
} from "./testing/site.ts";

const scratch = mkdtempSync(join(tmpdir(), "playground-"));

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

setUpSite();
afterAll(() => rmSync(scratch, { recursive: true }));

test("Copy and Download wait for the output of what is on show", async () => {
  await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const changes = [
    [() => type("Input IR", adding()), "%r = add i8 %x, 42"],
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

test("a change of target changes the instructions, and one that contradicts the triple offers to detect", async () => {
  await choose("Example", "RISC-V Zba sums");
  await button("Instructions").click();
  await shows(region("Instructions after"), "sh3add");
  await choose("Target", "generic");
  await region("Instructions after").filter({ hasNotText: "sh3add" }).waitFor();
  await choose("Target", "thumb2-mve");
  await shows(site.page.getByRole("alert"), "contradicts");
  await button("Detect the target").click();
  await site.page.getByRole("alert").waitFor({ state: "detached" });
  expect(await dropdown("Target").inputValue()).toBe("");
});

test("the listing gives each loop's cost per turn, and opens at the one that gains most", async () => {
  const loop = (name, { from, to, extra }) => `${name}:
  %${name}.i = phi i64 [ 0, %${from} ], [ %${name}.next, %${name} ]
${"  store volatile i8 0, ptr %p\n".repeat(30)}  %${name}.same = xor i64 %${name}.i, ${extra}
  %${name}.next = add i64 %${name}.same, 1
  %${name}.done = icmp eq i64 %${name}.next, %n
  br i1 %${name}.done, label %${to}, label %${name}
`;
  const loops =
    loop("first", { from: "entry", to: "second", extra: "%n" }) +
    loop("second", { from: "first", to: "exit", extra: 0 });
  await type("Input IR", `define void @f(ptr %p, i64 %n) {\nentry:\n  br label %first\n${loops}exit:\n  ret void\n}\n`);
  await button("Instructions").click();
  const choices = site.page.getByRole("navigation", { name: "Loops" }).getByRole("button");
  await shows(choices.first(), "%second");
  const costs = (await choices.allTextContents()).map((text) => text.match(/[\d.]+/g).map(Number));
  expect(costs.map(([before, after]) => before - after)).toEqual([1, 0]);
  const heading = (when, text) => region(`Instructions ${when}`).getByRole("heading", { name: text });
  await isInView(heading("before", `%second: ${costs[0][0]} per turn`));
  await isInView(heading("after", `%second: ${costs[0][1]} per turn`));
  await choices.last().click();
  await isInView(heading("after", "%first"));
});

test("the diff jumps between changes, and a long name is capped", async () => {
  await openFile("library.ll", library);
  await region("Functions").getByRole("option", { name: "far" }).click();
  await shows(region("Result"), "Change 1 of 12");
  await region("Result").getByRole("button", { name: "Previous change" }).click();
  await shows(region("Result"), "Change 12 of 12");
  await isInView(editor("Output IR").locator(".cm-deletedLine", { hasText: "%v351 = add" }));
  await region("Functions").getByRole("option", { name: LONG_NAME }).click();
  await isInView(site.page.locator(".headline .cost"));
  await button("Verify").click();
  await shows(site.page.locator(".verdict"), /^@_ZN\w{20,30}…\w{20,30} is /);
});

test("a name that looks like a tag stays text", async () => {
  const tag = "<img src=x>";
  await type("Input IR", adding(`%"${tag}"`).replace("@f", `@"${tag}"`) + chain("g", { length: 0, folds: [] }));
  await site.page.locator(".node", { hasText: `${tag}": i8` }).click();
  await shows(region("Selected value"), tag);
  await shows(region("Functions"), tag);
  expect(await site.page.locator("img[src=x]").count()).toBe(0);
});

test("every example changes, exactly as on the command line", async () => {
  for (const { title, session } of examples) {
    await choose("Example", title);
    await shows(editor("Input IR"), session.source.split("\n")[0]);
    const output = await downloaded();
    expect(output, title).not.toBe(session.source);
    expect(output, title).toBe(runCli(session));
  }
});

test("a 5 MB module can be opened and cancelled, and a huge graph shows a neighbourhood", async () => {
  const functions = Array.from({ length: 1420 }, (_, index) =>
    chain(`f${index}`, index === 0 ? { length: 5000, folds: [0] } : { length: 100, folds: [] }),
  );
  const source = NEXT + functions.join("");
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
  await shows(site.page.locator(".extent"), "The nearest 30 of 5002 nodes");
  expect(await downloaded()).toBe(runCli({ source, rules: "", passes: "combine" }));
});
