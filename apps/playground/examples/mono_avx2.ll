; What clang -O2 makes of this loop on 16-bit samples, for AVX2.
;   o[i] = (p[2*i] + p[2*i+1]) >> 1
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @mono(ptr noalias %o, ptr noalias %p) #0 {
entry:
  br label %vector.body

vector.body:
  %index = phi i64 [ 0, %entry ], [ %index.next, %vector.body ]
  %0 = shl nuw nsw i64 %index, 2
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 %0
  %wide.vec = load <32 x i16>, ptr %1, align 2
  %strided.vec = shufflevector <32 x i16> %wide.vec, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %strided.vec13 = shufflevector <32 x i16> %wide.vec, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %2 = sext <16 x i16> %strided.vec to <16 x i32>
  %3 = sext <16 x i16> %strided.vec13 to <16 x i32>
  %4 = add nsw <16 x i32> %3, %2
  %5 = lshr <16 x i32> %4, splat (i32 1)
  %6 = trunc <16 x i32> %5 to <16 x i16>
  %7 = getelementptr inbounds nuw i16, ptr %o, i64 %index
  store <16 x i16> %6, ptr %7, align 2
  %index.next = add nuw i64 %index, 16
  %8 = icmp eq i64 %index.next, 1024
  br i1 %8, label %for.cond.cleanup, label %vector.body

for.cond.cleanup:
  ret void
}

attributes #0 = { "target-cpu"="skylake" "target-features"="+avx2" }
