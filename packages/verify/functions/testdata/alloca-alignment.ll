; Right: not proved; slot + 8 need not be 16-aligned.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
define <4 x i32> @src_align(<4 x i32> %x) {
  %a = alloca [32 x i8], align 8
  %p = getelementptr i8, ptr %a, i64 8
  store <4 x i32> %x, ptr %p, align 8
  %r = load <4 x i32>, ptr %p, align 8
  ret <4 x i32> %r
}
define <4 x i32> @tgt_align(<4 x i32> %x) {
  %a = alloca [32 x i8], align 8
  %p = getelementptr i8, ptr %a, i64 8
  store <4 x i32> %x, ptr %p, align 16
  %r = load <4 x i32>, ptr %p, align 16
  ret <4 x i32> %r
}
