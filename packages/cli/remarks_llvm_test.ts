import { expect, test } from "vitest";
import { Sandbox } from "./testing.ts";

const source = `void brighten(unsigned char *out, const short *in, int count) {
  for (int i = 0; i < count; i++) {
    int x = in[i] + 16;
    out[i] = x < 0 ? 0 : x > 255 ? 255 : x;
  }
}
`;
const flags = "--target=riscv64 -march=rv64gc_zba -O2";

test("--remarks finds the line of a loop without -g, and leaves the object as it is", () => {
  const sandbox = new Sandbox({ "a.c": source });
  const { status, stderr } = sandbox.run(`dagfold cc --remarks clang-22 ${flags} -c a.c -o remarked.o`);
  const remark =
    /^a.c:2:3: remark: loop in 'brighten' improved: cost per iteration (\S+) -> (\S+) \[-Rpass=dagfold\]\n$/;
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(remark) });
  const [, before, after] = remark.exec(stderr).map(Number);
  expect(after).toBeLessThan(before);
  expect(sandbox.run(`dagfold cc clang-22 ${flags} -c a.c && cmp a.o remarked.o`)).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("opt --remarks names the source line, or without debug info the module", () => {
  const sandbox = new Sandbox({ "a.c": source });
  sandbox.run(`clang-22 ${flags} -S -emit-llvm a.c; clang-22 ${flags} -g -S -emit-llvm a.c -o g.ll`);
  const { stderr } = sandbox.run("dagfold opt a.ll g.ll --out-dir out --remarks --jobs 2");
  expect(stderr.match(/^\S+(?= remark: )/gm).sort()).toEqual(["a.c:2:3:", "a.ll:"]);
});
