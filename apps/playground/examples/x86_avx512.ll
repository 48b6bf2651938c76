; Two fields of 16-byte records share one 32-bit index. See the Instructions tab.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <16 x float> @length(ptr %points, <16 x i32> %ids, <16 x i1> %mask) {
  %id = lshr <16 x i32> %ids, splat (i32 8)
  %wide = zext <16 x i32> %id to <16 x i64>
  %xs = getelementptr inbounds [4 x float], ptr %points, <16 x i64> %wide, i64 0
  %ys = getelementptr inbounds [4 x float], ptr %points, <16 x i64> %wide, i64 1
  %x = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> align 4 %xs, <16 x i1> %mask, <16 x float> zeroinitializer)
  %y = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> align 4 %ys, <16 x i1> %mask, <16 x float> zeroinitializer)
  %sum = fadd <16 x float> %x, %y
  ret <16 x float> %sum
}

declare <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr>, <16 x i1>, <16 x float>)
