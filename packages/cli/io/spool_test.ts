import { expect, test, vi } from "vitest";
import { Sandbox } from "../testing.ts";
import { Spool } from "./spool.ts";

test("gives back what it holds in memory and on disk, in any order, and shows no file", () => {
  const sandbox = new Sandbox();
  vi.stubEnv("TMPDIR", sandbox.path("."));
  const spool = new Spool(5);
  const texts = ["four", "too long", "", "1", "spilled too"];
  const receipts = texts.map((text) => spool.put(Buffer.from(text)));
  vi.unstubAllEnvs();
  expect(sandbox.list()).toEqual([]);
  expect(receipts.toReversed().map((receipt) => String(receipt()))).toEqual(texts.toReversed());
});

test("needs the disk only past its budget", () => {
  vi.stubEnv("TMPDIR", new Sandbox().path("missing"));
  const spool = new Spool(5);
  spool.put(new Uint8Array(5));
  expect(() => spool.put(new Uint8Array(1))).toThrow(/cannot create a temporary file in .*missing/);
  vi.unstubAllEnvs();
});
