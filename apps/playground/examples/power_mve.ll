; What clang -O2 makes of this loop on floats, for a Cortex-M55.
;   o[i] = z[2*i] * z[2*i] + z[2*i+1] * z[2*i+1]
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv8.1m.main-unknown-none-eabihf"

define void @power(ptr noalias %o, ptr noalias %z) #0 {
entry:
  br label %vector.body

vector.body:
  %index = phi i32 [ 0, %entry ], [ %index.next, %vector.body ]
  %0 = shl nuw nsw i32 %index, 3
  %1 = getelementptr inbounds nuw i8, ptr %z, i32 %0
  %wide.vec = load <8 x float>, ptr %1, align 4
  %strided.vec = shufflevector <8 x float> %wide.vec, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %2 = fmul <8 x float> %wide.vec, %wide.vec
  %3 = shufflevector <8 x float> %2, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %4 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %strided.vec, <4 x float> %strided.vec, <4 x float> %3)
  %5 = getelementptr inbounds nuw float, ptr %o, i32 %index
  store <4 x float> %4, ptr %5, align 4
  %index.next = add nuw i32 %index, 4
  %6 = icmp eq i32 %index.next, 1024
  br i1 %6, label %for.cond.cleanup, label %vector.body

for.cond.cleanup:
  ret void
}

declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>)

attributes #0 = { "target-cpu"="cortex-m55" "target-features"="+mve.fp" }
