import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { History } from "./history.ts";
import { blankSession } from "./session.ts";
import { Tab } from "./tab.ts";

const sessionOf = (source) => ({ ...blankSession, source });
const welcome = { title: "Welcome", session: sessionOf("; the first example") };
const example = { title: "Other", session: sessionOf("; another example") };
const tuned = { title: "Tuned", session: { ...sessionOf("; a tuned example"), target: "generic", passes: "none" } };
const MINE = "; a module that I wrote";

/** A store with room for so many characters. */
class MemoryStore {
  documents = new Map();
  room = Infinity;
  writes = 0;
  version1;
  list = async () => [...this.documents.values()].map(({ entry }) => entry);
  read = async (key) => this.documents.get(key)?.text;
  readVersion1 = async () => this.version1;
  async removeVersion1() {
    this.version1 = undefined;
  }
  async write({ add, remove }) {
    this.writes++;
    const next = new Map([...this.documents].filter(([key]) => !remove.includes(key)));
    if (add) next.set(add.entry.key, add);
    const used = [...next.values()].reduce((sum, { entry }) => sum + entry.characters, 0);
    if (add && used > this.room) throw new DOMException("", "QuotaExceededError");
    this.documents = next;
  }
  get sources() {
    return [...this.documents.values()].map(({ text }) => text.source).sort();
  }
}

let store;
beforeEach(() => {
  store = new MemoryStore();
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => ++now);
});
afterEach(() => vi.restoreAllMocks());

async function openTab(marked = { key: undefined }) {
  const bookmark = { get: () => marked.key, set: (key) => Object.assign(marked, { key }) };
  const tab = new Tab(new History(store), { examples: [welcome, example, tuned], bookmark });
  await tab.start();
  return tab;
}

function append(tab, text) {
  tab.edit("source", { text: tab.session.source + text, removed: 0 });
  return tab.history.sync();
}

function pasteOver(tab, text) {
  tab.edit("source", { text, removed: tab.session.source.length });
  return tab.history.sync();
}

async function tabWithMyText(marked?) {
  const tab = await openTab(marked);
  await pasteOver(tab, MINE);
  return tab;
}

test("typing keeps one entry, and a burst of keys is one write", async () => {
  const tab = await tabWithMyText();
  store.writes = 0;
  await Promise.all([..."abc"].map((key) => append(tab, key)));
  expect(store.sources).toEqual([`${MINE}abc`]);
  expect(store.writes).toBe(1);
});

test.each([
  ["an example", (tab) => tab.openExample(example)],
  ["a link", (tab) => tab.openLink(sessionOf("; shared"))],
])("a setting changed on %s leaves my text as the one to return to", async (_, visit) => {
  const tab = await tabWithMyText();
  await visit(tab);
  tab.choose({ target: "generic" });
  await tab.history.sync();
  expect((await openTab()).session).toEqual(sessionOf(MINE));
  await tab.goBack();
  expect(tab.session).toEqual(sessionOf(MINE));
});

test.each([
  ["opened", (tab) => tab.openFile("a.ll", MINE)],
  ["pasted", (tab) => pasteOver(tab, MINE)],
])("a module that is %s takes my settings, and not an example's", async (_, bringIn) => {
  const tab = await openTab();
  tab.openExample(tuned);
  await append(tab, " that I edited");
  const reloaded = await openTab();
  expect(reloaded.session.passes).toBe("none");
  await bringIn(reloaded);
  expect(reloaded.session).toEqual(sessionOf(MINE));
  tab.openExample(tuned);
  tab.choose({ passes: "scalarize" });
  await bringIn(tab);
  expect(tab.session).toEqual({ ...sessionOf(MINE), passes: "scalarize" });
});

test("a store that answers late does not replace what I have opened meanwhile", async () => {
  const tab = new Tab((await tabWithMyText()).history, { examples: [welcome], bookmark: { get() {}, set() {} } });
  const starting = tab.start();
  tab.openExample(example);
  await starting;
  expect(tab.session).toBe(example.session);
});

test("a setting changed in an older tab leaves the newer text on top", async () => {
  const newer = await tabWithMyText();
  const older = await openTab();
  await append(newer, " and more");
  older.choose({ passes: "none" });
  await older.history.sync();
  expect((await openTab()).session).toEqual(sessionOf(`${MINE} and more`));
});

test("two tabs that edit one document keep a text each, also over a reload", async () => {
  const marks = [{ key: undefined }, { key: undefined }];
  const tabs = [await tabWithMyText(marks[0]), await openTab(marks[1])];
  await Promise.all(tabs.map((tab, index) => append(tab, ` ${index}`)));
  for (const index of [0, 1]) expect((await openTab(marks[index])).session.source).toBe(`${MINE} ${index}`);
});

test("the way back leads to what another tab has written since", async () => {
  const writer = await tabWithMyText();
  const reader = await openTab();
  reader.openExample(example);
  await append(writer, " and more");
  await reader.goBack();
  expect(reader.session.source).toBe(`${MINE} and more`);
  expect(store.sources).toEqual([`${MINE} and more`]);
});

test("a file is kept once however often it is opened, and as it was when edited", async () => {
  const tab = await tabWithMyText();
  for (const name of ["a.ll", "b.ll", "a.ll"]) await tab.openFile(name, `; ${name}`);
  await append(tab, "!");
  expect(store.sources).toEqual([MINE, "; a.ll", "; a.ll!", "; b.ll"]);
});

test("a link to my own text stays my text", async () => {
  const tab = await tabWithMyText();
  await tab.openLink(tab.session);
  expect(tab.history.entries).toMatchObject([{ isLink: false, name: "" }]);
});

test("clearing the text keeps it, and saves no blank entry", async () => {
  await pasteOver(await tabWithMyText(), "");
  expect(store.sources).toEqual([MINE]);
});

test("the history drops earlier versions, and no document", async () => {
  const first = await tabWithMyText();
  await first.openFile("a.ll", "; a");
  await first.history.sync();
  for (let visit = 0; visit < 30; visit++) await append(await openTab(), "+");
  expect(store.sources).toHaveLength(21);
  expect(store.sources).toEqual(expect.arrayContaining([MINE, `; a${"+".repeat(30)}`]));
});

test("removing can be undone", async () => {
  const tab = await tabWithMyText();
  await tab.remove(tab.history.entries[0]);
  expect([store.sources, tab.session]).toEqual([[], welcome.session]);
  tab.undoRemove();
  await tab.history.sync();
  expect(store.sources).toEqual([MINE]);
});

test("a full store keeps what it has, and takes the rest once there is room", async () => {
  store.room = 60;
  const tab = await tabWithMyText();
  const large = "x".repeat(50);
  await tab.openFile("large.ll", large);
  await tab.openFile("small.ll", "; small");
  await tab.history.sync();
  expect([tab.history.failure, store.sources]).toEqual(["full", [MINE, "; small"]]);
  await tab.goBack();
  expect(tab.session.source).toBe(large);
  await tab.remove(tab.history.entries[2]);
  expect([tab.history.failure, store.sources]).toEqual([undefined, ["; small", large]]);
});

test("an edit that does not fit leaves the last one that did", async () => {
  store.room = 30;
  const tab = await tabWithMyText();
  await append(tab, "x".repeat(20));
  expect([store.sources, tab.history.hasUnsaved]).toEqual([[MINE], true]);
  store.room = 100;
  await append(tab, "y");
  expect(store.sources).toEqual([tab.session.source]);
});

test("with no store, the history lasts as long as the tab", async () => {
  for (const call of ["list", "read", "write", "readVersion1"]) store[call] = () => Promise.reject(new Error());
  const tab = await tabWithMyText();
  tab.openExample(example);
  await tab.goBack();
  expect([tab.session.source, tab.history.failure]).toEqual([MINE, "blocked"]);
});

test("the session of version 1 opens whole, and goes only once it is in the history", async () => {
  const session = { source: "; é\r\n", rules: "# r", target: "generic", passes: "none", functionName: "f" };
  Object.assign(store, { version1: session, room: 0 });
  expect([(await openTab()).session, store.version1]).toEqual([session, session]);
  store.room = Infinity;
  await openTab();
  expect([(await openTab()).session, store.version1, store.sources]).toEqual([session, undefined, [session.source]]);
});

test("whatever three tabs do, all that was typed, pasted or opened stays in the store", async () => {
  const actions = {
    type: (tab, text) => append(tab, text),
    paste: (tab, text) => pasteOver(tab, text),
    file: (tab, text) => tab.openFile("a.ll", text),
    link: (tab, text) => tab.openLink(sessionOf(text)),
    example: (tab) => tab.openExample(example),
    choose: (tab) => tab.choose({ passes: "none" }),
    back: (tab) => tab.goBack(),
    oldest: (tab) => tab.history.entries.length > 0 && tab.reopen(tab.history.entries.at(-1)),
  };
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(actions)), fc.boolean());
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 80, size: "max" }), async (steps) => {
    store = new MemoryStore();
    const tabs = [await openTab(), await openTab(), await openTab()];
    const written: string[] = [];
    const running: unknown[] = [];
    for (const [index, [tab, name, waits]] of steps.entries()) {
      const text = `; the text of step ${index}.`;
      if (actions[name].length === 2) written.push(text);
      running.push(actions[name](tabs[tab], text));
      if (waits) await running.at(-1);
    }
    await Promise.all(running);
    for (const tab of tabs) await tab.history.sync();
    expect(written.filter((text) => !store.sources.join().includes(text))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
