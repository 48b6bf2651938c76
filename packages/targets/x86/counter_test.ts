import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { expectRefines } from "../../verify/testing/mod.ts";
import { x86Avx2 } from "../mod.ts";
import { X86_HEADER } from "../testing/random_vectors.ts";

function loop({ start = "0", type = "<8 x i16>", more = "" } = {}) {
  return `${X86_HEADER}define void @f(ptr noundef %out, ptr noundef %a, i64 noundef %n) {
entry:
  %turns = and i64 %n, 24
  %end = add i64 %turns, 16
  br label %body
body:
  %i = phi i64 [ ${start}, %entry ], [ %next, %body ]
  %from = getelementptr inbounds i16, ptr %a, i64 %i
  %x = load ${type}, ptr %from, align 2
  %twice = shl nuw i64 %i, 1
  %to = getelementptr inbounds i8, ptr %out, i64 %twice
  store ${type} %x, ptr %to, align 2
  ${more}
  %next = add nuw i64 %i, 8
  %done = icmp eq i64 %next, %end
  br i1 %done, label %exit, label %body
exit:
  ret void
}
`;
}

test("a vector loop counts up to 0", () => {
  const { output, hits } = expectRefines(loop(), { target: x86Avx2, stable: false });
  expect(hits.get("count-to-zero")).toBe(1);
  expect(output).toMatch(/icmp eq i64 %\w+, 0/);
  expect(output.match(/phi/g)).toHaveLength(1);
});

test("a second run keeps the frozen ends, though they cannot be poison", () => {
  const { output } = optimize(loop(), { target: x86Avx2 });
  expect(output.match(/freeze ptr/g)).toHaveLength(2);
  expect(optimize(output, { target: x86Avx2 }).output).toBe(output);
});

test("a second run keeps a frozen constant, and the vector code that reads it", () => {
  const more = `%by = freeze <8 x i16> splat (i16 3)
  %product = mul <8 x i16> %x, %by
  %again = mul <8 x i16> %x, %by
  store volatile <8 x i16> %product, ptr %a
  store volatile <8 x i16> %again, ptr %a`;
  expect(optimize(loop({ more }), { target: x86Avx2 }).output).toContain(more);
});

const storesTo = (count) =>
  Array.from({ length: count }, (_, array) => {
    const address = `%at${array} = getelementptr inbounds i16, ptr @array${array}, i64 %i`;
    return `${address}\nstore <8 x i16> %x, ptr %at${array}, align 2`;
  }).join("\n");

test.each([
  [4, true],
  [5, false],
])("with %d more arrays, whose ends each need a register, counting up to 0 is %s", (count, isTaken) => {
  const arrays = Array.from({ length: count }, (_, array) => `@array${array} = external global [64 x i16]\n`);
  const { output } = optimize(loop({ more: storesTo(count) }) + arrays.join(""), { target: x86Avx2 });
  expect(/icmp eq i64 %\w+, 0/.test(output)).toBe(isTaken);
});

test.each([
  ["a remainder", { start: "8" }],
  ["a scalar loop", { type: "i16" }],
  ["a counter that is also a value", { more: "store i64 %i, ptr %a" }],
])("%s keeps its compare", (_, options) => {
  expect(optimize(loop(options), { target: x86Avx2 }).output).toContain("icmp eq i64 %next, %end");
});
