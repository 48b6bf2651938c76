import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fragment as releasedFragment, savedSession } from "../testing/version_1.ts";
import { decodeFragment, encodeFragment } from "./link.ts";

const session = { source: "; é <b>\r\n", rules: "# r", target: "generic", passes: "none", functionName: "f" };
const linkTo = (text) => `v1.${deflateSync(text).toString("base64url")}`;

test("a link gives back the session", async () => {
  expect(await decodeFragment(await encodeFragment(session))).toEqual(session);
});

test("version 1 is deflated JSON", async () => {
  expect(await decodeFragment(linkTo(JSON.stringify(session)))).toEqual(session);
});

test("a link made by the first release opens whole", async () => {
  expect(await decodeFragment(releasedFragment)).toEqual(savedSession.value);
});

test("a damaged link is refused", async () => {
  const fragment = await encodeFragment(session);
  const huge = linkTo(JSON.stringify({ ...session, source: " ".repeat(65 << 20) }));
  for (const broken of [
    fragment.slice(0, -6),
    "v1.",
    "v1.%%",
    "heading",
    linkTo("null"),
    linkTo('{"source":1}'),
    huge,
  ]) {
    await expect(decodeFragment(broken)).rejects.toThrow("broken");
  }
  await expect(decodeFragment(fragment.replace("v1", "v2"))).rejects.toThrow("newer");
});
