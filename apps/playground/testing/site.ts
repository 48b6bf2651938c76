// The built site in a fresh browser profile, and the user's ways of working it.
import { readFileSync } from "node:fs";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { browsers, type Host, sendWhole, startHost } from "./host.ts";

interface Site {
  host: Host;
  browser: Browser;
  context: BrowserContext;
  /** The tab in front, on which the functions below work. */
  page: Page;
}

export const site = {} as Site;

/** Gives each test of the file one open tab, and fails it on an uncaught error or a request to another host. */
export function setUpSite(browser: keyof typeof browsers = "Chromium"): void {
  let trouble: unknown[];
  beforeAll(async () => {
    [site.host, site.browser] = await Promise.all([startHost(), browsers[browser]()]);
  });
  afterAll(async () => {
    await site.browser?.close();
    site.host?.server.close();
  });
  beforeEach(async () => {
    trouble = [];
    site.context = await site.browser.newContext({ viewport: { width: 1280, height: 800 } });
    site.context.setDefaultTimeout(60_000);
    site.context.on("request", (request) => request.url().includes(site.host.origin) || trouble.push(request.url()));
    site.context.on("weberror", (error) => trouble.push(error.error()));
    site.host.served.clear();
    site.host.send = sendWhole;
    await openTab();
  });
  afterEach(async () => {
    await site.context.close();
    expect(trouble).toEqual([]);
  });
}

export async function openTab(fragment = ""): Promise<Page> {
  site.page = await site.context.newPage();
  await site.page.goto(`${site.host.origin}/apps/playground/dist/${fragment}`, { waitUntil: "commit" });
  // The service worker reloads a first visit once.
  await site.page.waitForFunction(() => crossOriginIsolated && document.querySelector(".input[aria-busy=false]"));
  return site.page;
}

export const region = (name: string): Locator => site.page.getByRole("region", { name, exact: true });
export const button = (name: string): Locator => site.page.getByRole("button", { name, exact: true });
export const editor = (name: string): Locator => site.page.getByRole("textbox", { name, exact: true });
export const dropdown = (name: string): Locator => site.page.getByRole("combobox", { name });

export async function choose(name: string, value: string): Promise<void> {
  await dropdown(name).selectOption(value);
}

export function shows(locator: Locator, text: string | RegExp): Promise<void> {
  return locator.filter({ hasText: text }).first().waitFor();
}

/** Replaces all of an editor's text. */
export async function type(name: string, text: string): Promise<void> {
  await editor(name).press("ControlOrMeta+a");
  await site.page.keyboard.insertText(text);
}

export function openFile(name: string, text: string): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return site.page.locator("input[type=file]").setInputFiles(file);
}

/** Waits until all of an element can be seen, past every box that scrolls or clips it. */
export async function isInView(locator: Locator): Promise<void> {
  const visibleShare = (element: Element): Promise<number> =>
    new Promise((resolve) =>
      new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio)).observe(element),
    );
  await expect.poll(() => locator.evaluate(visibleShare)).toBeGreaterThan(0.95);
}

export async function downloaded(name = "Download"): Promise<string> {
  const [download] = await Promise.all([site.page.waitForEvent("download"), button(name).click()]);
  return readFileSync(await download.path(), "utf8");
}
