import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { setUpSite, shows, site } from "./testing/site.ts";

setUpSite();

test("the embedding example runs with no bundler, on a core of under 400 KB", async () => {
  site.host.served.clear();
  await site.page.goto(`${site.host.origin}/examples/embedding.html`);
  await shows(site.page.locator("#output"), "%b = add i32 %x, 9");
  const core = [...site.host.served].filter(([path]) => path.includes("combine-core")).map(([, content]) => content);
  expect(core.length).toBeGreaterThan(0);
  expect(gzipSync(Buffer.concat(core)).length).toBeLessThan(400_000);
});

test("the proving example runs z3 with no bundler", async () => {
  site.host.send = (response, { content }) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp").end(content);
  };
  await site.page.goto(`${site.host.origin}/examples/proving.html`);
  await shows(site.page.locator("#output"), /^proved$/);
  expect([...site.host.served.keys()].join()).toContain("z3-built.wasm");
});
