; A gather of consecutive elements is a masked load. See the Instructions tab.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <4 x i32> @row(ptr %table, <4 x i1> %mask) {
  %at = getelementptr inbounds i32, ptr %table, <4 x i64> <i64 8, i64 9, i64 10, i64 11>
  %row = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %at, <4 x i1> %mask, <4 x i32> zeroinitializer)
  ret <4 x i32> %row
}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr>, <4 x i1>, <4 x i32>)
