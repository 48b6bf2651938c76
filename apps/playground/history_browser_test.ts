import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { decodeFragment, encodeFragment } from "./session/link.ts";
import { blankSession } from "./session/session.ts";
import { button, choose, editor, openFile, openTab, region, setUpSite, shows, site, type } from "./testing/site.ts";
import { fragment, savedSession } from "./testing/version_1.ts";

const moduleOf = (name) => `define i8 @${name}(i8 %x) {\n  ret i8 %x\n}\n`;
const showsInput = (text) => shows(editor("Input IR"), text);
const rows = () => region("History").getByRole("listitem");

/** Whether closing the tab would ask first. */
const holdsUnsaved = () => site.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const saved = () => expect.poll(holdsUnsaved).toBe(false);

async function write(name) {
  await type("Input IR", moduleOf(name));
  await saved();
}

async function append(text) {
  await editor("Input IR").press("ControlOrMeta+End");
  await site.page.keyboard.insertText(text);
  await saved();
}

async function reopen(title) {
  await button("History").click();
  await region("History").locator(".document", { hasText: title }).first().click();
  await region("History").waitFor({ state: "hidden" });
}

async function sessionOnShow() {
  await button("Share").click();
  await shows(site.page.getByRole("status"), "The link is");
  return decodeFragment(new URL(site.page.url()).hash.slice(1));
}

setUpSite();

test("dropdowns on an example leave my text, and no notice hides the way back", async () => {
  await write("mine");
  await choose("Example", "Splats");
  await choose("Target", "generic");
  await choose("Passes", "none");
  const visitor = site.page;
  await openTab();
  await showsInput("@mine");
  site.page = visitor;
  await sessionOnShow();
  await button("Dismiss").click();
  await button("Back to my text").click();
  await showsInput("@mine");
  expect(site.page.url()).not.toContain("#");
});

test("a dropdown on a link leaves my text, and the link is kept too", async () => {
  await write("mine");
  await openTab(`#${await encodeFragment({ ...blankSession, source: moduleOf("theirs") })}`);
  await showsInput("@theirs");
  await choose("Passes", "none");
  await saved();
  await site.page.reload();
  await showsInput("@mine");
  await reopen("Shared link");
  expect(await sessionOnShow()).toEqual({ ...blankSession, source: moduleOf("theirs"), passes: "none" });
});

test("a broken link leaves my text, and leaves the address", async () => {
  await write("mine");
  await openTab(`#${fragment.slice(0, -9)}`);
  await shows(site.page.getByRole("alert"), "link is broken");
  await showsInput("@mine");
  expect(site.page.url()).not.toContain("#");
});

test("an older tab overwrites nothing, by dropdown, by the way back or by typing", async () => {
  await write("mine");
  const newer = site.page;
  const older = await openTab();
  site.page = newer;
  await append("; newer work");
  site.page = older;
  await choose("Passes", "none");
  await choose("Example", "Splats");
  await button("Back to my text").click();
  await showsInput("@mine");
  await saved();
  await openTab();
  await showsInput("; newer work");
  site.page = older;
  await append("; other work");
  await site.page.reload();
  await showsInput("; other work");
  site.page = newer;
  await site.page.reload();
  await showsInput("; newer work");
});

test("opening files, editing an example and pasting over the text each keep what was there", async () => {
  await write("mine");
  await openFile("first.ll", moduleOf("first"));
  await showsInput("@first");
  await openFile("second.ll", moduleOf("second"));
  await showsInput("@second");
  await choose("Example", "Splats");
  await editor("Input IR").press("ControlOrMeta+z");
  await append("; my remark");
  await write("pasted");
  await site.page.reload();
  await showsInput("@pasted");
  const documents = {
    "@mine": "@mine",
    "first.ll": "@first",
    "second.ll": "@second",
    Splats: /shufflevector.*my remark/,
  };
  for (const [title, text] of Object.entries(documents)) {
    await reopen(title);
    await showsInput(text);
  }
  await button("History").click();
  await button("Remove first.ll").click();
  await expect.poll(() => rows().count()).toBe(4);
  await button("Undo").click();
  await shows(rows(), "first.ll");
});

test("full storage is reported, keeps the old text, and takes the new once there is room", async () => {
  const noise = (name) => `${moduleOf(name)}; ${randomBytes(600_000).toString("base64")}\n`;
  const devtools = await site.context.newCDPSession(site.page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.host.origin, quotaSize: 500_000 });
  await site.page.reload();
  await write("mine");
  await openFile("spare.ll", moduleOf("spare"));
  await showsInput("@spare");
  await openFile("large.ll", noise("large"));
  await shows(site.page.getByRole("alert"), "storage is full");
  expect(await holdsUnsaved()).toBe(true);
  await reopen("@mine");
  await showsInput("@mine");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.host.origin });
  await button("History").click();
  await button("Remove spare.ll").click();
  await saved();
  expect(await site.page.getByRole("alert").count()).toBe(0);
  await openTab();
  await showsInput("@large");
});

const refusing = () => {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
};
const silent = () => {
  indexedDB.open = () => ({});
};

test.each([
  ["refuses", refusing],
  ["never answers", silent],
])("storage that %s is reported, and the tab keeps its own history", async (_, block) => {
  await site.context.addInitScript(block);
  await openTab();
  await type("Input IR", moduleOf("mine"));
  await shows(site.page.getByRole("alert"), "Not saved");
  await openFile("other.ll", moduleOf("other"));
  await shows(editor("Output IR"), "@other");
  await reopen("@mine");
  await showsInput("@mine");
  expect(await holdsUnsaved()).toBe(true);
});

test("the session that the first release saved opens whole, and stays", async () => {
  await site.page.evaluate(async ({ key, value }) => {
    const opening = indexedDB.open("keyval-store");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const { transaction } = opening.result.transaction("keyval", "readwrite").objectStore("keyval").put(value, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, savedSession);
  await openTab();
  await showsInput("café");
  expect(await sessionOnShow()).toEqual(savedSession.value);
  await openTab();
  await showsInput("café");
  expect(await sessionOnShow()).toEqual(savedSession.value);
  await button("History").click();
  await shows(rows(), "@f");
  expect(await rows().count()).toBe(1);
});

test("a link that the first release made opens whole", async () => {
  await openTab(`#${fragment}`);
  await shows(region("Your rules"), "thrice fired 1×");
  await shows(site.page.getByRole("option", { selected: true }), /^g/);
  expect(await sessionOnShow()).toEqual(savedSession.value);
});
