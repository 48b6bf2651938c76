// What must be on the screen, and legible.
import { expect, test } from "vitest";
import { LONG_NAME, library } from "./testing/modules.ts";
import { button, choose, isInView, openFile, region, setUpSite, shows, site, type } from "./testing/site.ts";

/** The elements whose content is wider than they are. */
const overflowing = (selector) =>
  site.page.$$eval(selector, (all) =>
    all
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 80)),
  );

setUpSite();

test("each step brings its change into view, also after a selection and a resize", async () => {
  const showsChange = async (text) => {
    await shows(site.page.locator(".node.removed"), text);
    await isInView(site.page.locator(".node.removed"));
  };
  await openFile("library.ll", library);
  await region("Functions").getByRole("option", { name: "far" }).click();
  await showsChange("%v21:");
  await site.page.locator(".node", { hasText: "%v20:" }).click();
  await shows(region("Selected value"), "%v20 = call");
  await site.page.keyboard.press("ArrowRight");
  await showsChange("%v51:");
  await site.page.setViewportSize({ width: 1000, height: 570 });
  await showsChange("%v51:");
});

test("lanes are labelled, up to 64 of them and with long names", async () => {
  await choose("Example", "Shuffle merging");
  await site.page.locator(".node", { hasText: "%turned:" }).first().click();
  await site.page.getByRole("img", { name: "Lane origins" }).waitFor();
  expect(await site.page.locator("line.lane").count()).toBe(4);

  const vector = "<64 x i8>";
  const lanes = Array.from({ length: 64 }, (_, lane) => 127 - 2 * lane);
  const [left, right] = [`%${LONG_NAME}.left`, `%${LONG_NAME}.right`].map((name) => `${vector} ${name}`);
  const mask = `<64 x i32> <${lanes.map((lane) => `i32 ${lane}`).join(", ")}>`;
  await type(
    "Input IR",
    `define ${vector} @f(${left}, ${right}) {\n  %s = shufflevector ${left}, ${right}, ${mask}\n  ret ${vector} %s\n}`,
  );
  await site.page.locator(".node", { hasText: "%s:" }).click();
  await shows(site.page.locator(".legend li").first(), /^a %_ZN.*right$/);
  const labels = lanes.map((lane) => `${lane >= 64 ? "a" : "b"}${lane % 64}`);
  expect(await site.page.locator(".lane-grid li").allTextContents()).toEqual(labels);
  expect(await overflowing(".inspector, .lane-grid li")).toEqual([]);
});

test("nothing is cut or wraps at any width, and a phone has large controls and notices in view", async () => {
  await choose("Example", "x86 AVX-512 gathers");
  await button("Instructions").click();
  await shows(region("Instructions after"), "vgather");
  expect(await overflowing(".listings .blocks")).toEqual([]);
  await openFile("library.ll", library);
  await region("Functions").getByRole("option", { name: LONG_NAME }).click();
  for (const width of [1366, 1024, 862, 390]) {
    await site.page.setViewportSize({ width, height: 768 });
    expect(await overflowing("html, .toolbar, .panel, .panel > header, .listings .blocks"), `${width}`).toEqual([]);
    const [copy, verify] = [await button("Copy").boundingBox(), await button("Verify").boundingBox()];
    expect(verify.y, `${width}`).toBe(copy.y);
  }
  const heights = await site.page.$$eval("button:not(.node), select, input", (controls) =>
    controls.map((control) => control.offsetHeight).filter(Boolean),
  );
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(40);
  await site.page.evaluate(() => scrollTo(0, 600));
  await button("Copy").click();
  await isInView(site.page.locator(".notice", { hasText: "cop" }));
});
