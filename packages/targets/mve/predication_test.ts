import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { ARM_HEADER } from "../testing/random_vectors.ts";
import { thumb2Mve as target } from "./mod.ts";

function boundOfLoop({ count, rounding }) {
  const source = `${ARM_HEADER}define void @f(ptr %out, i32 %n) {
entry:
  %count = ${count}
  %above = add i32 %count, 3
  %bound = and i32 %above, ${rounding}
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %mask = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %i, i32 %count)
  %to = getelementptr inbounds i32, ptr %out, i32 %i
  call void @llvm.masked.store.v4i32.p0(<4 x i32> zeroinitializer, ptr align 4 %to, <4 x i1> %mask)
  %next = add i32 %i, 4
  %done = icmp eq i32 %next, %bound
  br i1 %done, label %exit, label %body
exit:
  ret void
}
`;
  return optimize(source, { target }).output.match(/%bound = (.*)/)[1];
}

test("a rounding mask gets back the bits that are known to be clear", () => {
  expect(boundOfLoop({ count: "and i32 %n, 255", rounding: 508 })).toBe("and i32 %above, -4");
});

test.each([
  ["a high bit", { count: "and i32 %n, 511", rounding: 508 }],
  ["a low bit", { count: "and i32 %n, 255", rounding: -8 }],
])("a mask that clears %s of the count stays", (_, loop) => {
  expect(boundOfLoop(loop)).toBe(`and i32 %above, ${loop.rounding}`);
});
