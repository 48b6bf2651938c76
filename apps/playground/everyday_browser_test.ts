// The main ways through the page, in each browser.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { encodeFragment } from "./session/link.ts";
import { blankSession } from "./session/session.ts";
import { browsers } from "./testing/host.ts";
import { adding, library, NEEDS_Z3, THRICE } from "./testing/modules.ts";
import {
  button,
  choose,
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

const matching = (pattern) => expect.stringMatching(pattern);
const find = (selector, hasText?) => site.page.locator(selector, { hasText });

describe.each(Object.keys(browsers))("in %s", (browser) => {
  setUpSite(browser);

  test("the first screen shows a loop's gain, for under 900 KB, in either theme", async () => {
    await shows(find(".headline:has(.better)"), /→.*per turn/);
    await isInView(find(".node.added").first());
    expect([...site.host.served.keys()].join()).not.toMatch(/z3|proof|check_rules/);
    const bytes = [...site.host.served.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
    expect(bytes).toBeLessThan(900_000);

    const colour = () => region("Input").evaluate((panel) => getComputedStyle(panel).backgroundColor);
    expect(await colour()).toBe("rgb(255, 255, 255)");
    await button("Switch the theme").click();
    await expect.poll(colour).toBe("rgb(24, 27, 36)");
    await site.page.reload();
    await expect.poll(colour).toBe("rgb(24, 27, 36)");
  });

  test("follows edits, leads to an error, and keeps the text over a reload", async () => {
    await openFile("typo.ll", `${library}${adding().replace("%x, 20", "%typo, 20")}`);
    await shows(site.page.getByRole("alert"), /Line \d+, column 15/);
    await site.page.getByRole("alert").getByRole("button").click();
    await isInView(find(".cm-lintRange-error", "%typo"));
    await type("Input IR", adding());
    await shows(editor("Output IR"), "%r = add i8 %x, 42");
    await site.page.reload();
    await shows(editor("Input IR"), "%a = add i8 %x, 20");
    await choose("Example", "Splats");
    await button("Back to my text").click();
    await shows(editor("Input IR"), "%a = add i8 %x, 20");
  });

  test("lists the functions best first, and a choice moves both editors", async () => {
    await openFile("library.ll", library);
    await shows(region("Functions"), "3 of 153 changed");
    const options = region("Functions").getByRole("option");
    const rows = await options.allTextContents();
    expect(rows.slice(0, 4)).toEqual(
      [/^best-\d+% in all · 3 rewrites/, /^_ZN/, /^far/, /^same0unchanged/].map(matching),
    );
    await shows(editor("Output IR"), "@best");
    await isInView(editor("Input IR").getByText("@best"));
    await options.nth(2).click();
    await shows(editor("Output IR"), "unchanged lines");
    await isInView(editor("Input IR").getByText("@far"));

    await site.page.getByRole("searchbox").fill("SAME1");
    // All in one turn of the event loop, so that the page cannot be drawn between them.
    await site.page.getByRole("searchbox").evaluate((box) => {
      for (let press = 0; press < 7; press++) box.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    });
    await shows(editor("Output IR"), "@same15(");
    await isInView(editor("Input IR").getByText("@same15", { exact: true }));
    await isInView(region("Functions").getByRole("option", { selected: true }));
  });

  test("steps by arrow keys unless the user is typing, and inspects values", async () => {
    await type("Input IR", adding().replace("ret i8 %r", "%m = and i8 %r, 7\n  %d = mul i8 %m, 4\n  ret i8 %d"));
    await shows(find(".rewrite"), "add-add-const");
    await shows(find(".node.removed"), "add %x, 20");
    await shows(find(".node.added"), "add %x, 42");
    const stepAfter = async (control, key) => {
      await control.press(key);
      return (await find(".position").textContent())?.[0];
    };
    expect(await stepAfter(editor("Input IR"), "ArrowLeft")).toBe("1");
    expect(await stepAfter(dropdown("Target"), "ArrowRight")).toBe("2");
    expect(await dropdown("Target").inputValue()).toBe("");
    expect(await stepAfter(editor("Output IR"), "ArrowLeft")).toBe("1");
    expect(await stepAfter(site.page.getByRole("slider"), "ArrowLeft")).toBe("0");
    await shows(find(".rewrite"), "The input");
    await find(".node", "%d:").click();
    await shows(region("Selected value"), "000???00");
    await site.page.keyboard.press("Escape");
    await region("Selected value").waitFor({ state: "detached" });
    await site.page.getByRole("slider").press("End");
    await shows(find(".position"), /^([2-9]) of \1$/);
    await shows(editor("The function at this step"), "shl");
  });

  test("a rule fires at once, and Prove gives a total, failures first, and marks", async () => {
    await type("Input IR", THRICE.source);
    await type("Rules", THRICE.right + THRICE.wrong);
    await shows(region("Your rules"), "thrice fired 1×");
    await shows(site.page.getByRole("alert"), /wrong is refuted.*x = i/s);
    await button("Prove").click();
    await shows(region("Your rules"), "2 rules: 1 refuted, 1 proved.");
    expect(await find(".verdict").allTextContents()).toEqual(
      [/wrong is refuted.*x = i/s, /^thrice: proved/].map(matching),
    );
    await find(".cm-lint-marker-info").waitFor();
    await find(".cm-lint-marker-error").waitFor();
  });

  test("Verify proves the whole function, with z3 on a plain static host", async () => {
    await type("Input IR", NEEDS_Z3);
    await shows(editor("Output IR"), "ret i1 false");
    await button("Verify").click();
    await shows(find(".verdict.proved"), "@f is proved");
    expect([...site.host.served.keys()].join()).toMatch(/z3-built.*\.wasm/);
  });

  test("the page follows the address, and the address holds only the link that is on show", async () => {
    await type("Input IR", adding("%mine"));
    const fragment = await encodeFragment({ ...blankSession, source: adding("%theirs"), target: "riscv64-zba" });
    const inAddress = () => site.page.evaluate(() => location.hash.slice(1));
    await site.page.evaluate((hash) => Object.assign(location, { hash }) && 0, fragment);
    await shows(editor("Input IR"), "%theirs");
    await shows(find(".headline"), "riscv64-zba");
    await site.page.evaluate(() => history.back());
    await shows(editor("Input IR"), "%mine");
    await site.page.evaluate(() => history.forward());
    await shows(editor("Input IR"), "%theirs");
    expect(await inAddress()).toBe(fragment);
    await choose("Example", "Splats");
    await expect.poll(inAddress).toBe("");
    await site.page.evaluate(() => history.back());
    await shows(editor("Input IR"), "%mine");
    await button("Share").click();
    await expect.poll(inAddress).toMatch(/^v1\./);
    await type("Rules", "# another session");
    await expect.poll(inAddress).toBe("");
  });
});
