import { expect, test } from "vitest";
import { foldable, folded, manyFunctions, Sandbox } from "./testing.ts";

const plainMessage = expect.stringMatching(/^dagfold: error: out of memory\n(\w.*\n)+$/);

test.runIf(process.platform === "linux" && process.arch === "x64").each([1, 4])(
  "under ulimit -v, --jobs %i says what to do, and that works",
  (jobs) => {
    const sandbox = new Sandbox({ "a.ll": manyFunctions(1200) });
    const refused = sandbox.run(`ulimit -v 4000000; dagfold opt a.ll --jobs ${jobs}`);
    expect(refused).toMatchObject({ status: 2, stdout: "", stderr: plainMessage });
    const advice = /NODE_OPTIONS=\S+/.exec(refused.stderr)[0];
    const { stdout } = sandbox.run(`ulimit -v 16000000; ${advice} dagfold opt a.ll --jobs ${jobs}`);
    expect(stdout === manyFunctions(1200, folded)).toBe(true);
  },
);

test("WASM memory that cannot grow gives a plain message, and the old output stays", () => {
  const additions = Array.from({ length: 60_000 }, (_, index) => `  %v${index} = add i32 %x, ${index}\n`).join("");
  const sandbox = new Sandbox({ "a.ll": foldable().replace("  ret", `${additions}  ret`), "out.ll": "old" });
  const outcome = sandbox.run('node --wasm-max-mem-pages=64 "$(command -v dagfold)" opt a.ll -o out.ll');
  expect(outcome).toMatchObject({ status: 2, stderr: plainMessage });
  expect(sandbox.read("out.ll")).toBe("old");
});
