import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { targets } from "../../../targets/mod.ts";
import { Random } from "../../../verify/interpreter/choices.ts";
import { Combiner } from "../../mod.ts";

const x86 = 'target datalayout = "e-i64:64"\ntarget triple = "x86_64-unknown-linux-gnu"';
const mve = 'target datalayout = "e-p:32:32-i64:64-n32"\ntarget triple = "thumbv8.1m.main-none-eabihf"';
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

function gathers(count) {
  const gather = (index) => `%a${index} = add <16 x i64> %e, splat (i64 ${index})
    %p${index} = getelementptr [3 x float], ptr %p, <16 x i64> %a${index}
    %g${index} = call <16 x float> @llvm.masked.gather(<16 x ptr> align 4 %p${index}, <16 x i1> %k, <16 x float> poison)
    store volatile <16 x float> %g${index}, ptr %p`;
  return `${x86}
  define void @f(ptr %p, <16 x i32> %i, <16 x i1> %k) "target-cpu"="skylake-avx512" {
    %e = sext <16 x i32> %i to <16 x i64>
    ${lines(count, gather)}
    ret void
  }`;
}

function shuffles(count) {
  const random = new Random(1);
  const mask = () => Array.from({ length: 16 }, () => `i32 ${random.below(32)}`).join(", ");
  const step = (
    index,
  ) => `%s${index} = shufflevector <16 x i8> %t${index + 1}, <16 x i8> %t${index}, <16 x i32> <${mask()}>
    %t${index + 2} = add <16 x i8> %s${index}, %t${index + 1}`;
  return `${mve}
  define <16 x i8> @f(<16 x i8> %t0, <16 x i8> %t1) "target-cpu"="cortex-m55" {
    ${lines(count, step)}
    ret <16 x i8> %t${count + 1}
  }`;
}

// Each gather is built in some thirty ways and each shuffle in dozens, of which one at most is kept.
test.each([
  ["gathers", gathers],
  ["shuffles", shuffles],
])("the attempts on 40 %s that are rolled back leave no rows behind", (_, source) => {
  const module = parseModule(source(40));
  const before = module.parseBody(module.functions[0]);
  const after = new Combiner({ targets }).combine(before);
  expect(after.nodeCount - before.nodeCount).toBeLessThan(40 * 30);
});
