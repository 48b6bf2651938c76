; ModuleID = '<stdin>'
source_filename = "<stdin>"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <16 x i32> @f0(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f1(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f2(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f3(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f4(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f5(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 7
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 6
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f6(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f7(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f8(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f9(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f10(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f11(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f12(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f13(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f14(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 6
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 7
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f15(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f16(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f17(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f18(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f19(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f20(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 7
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f21(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f22(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f23(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f24(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f25(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f26(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f27(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f28(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f29(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f30(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f31(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f32(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f33(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f34(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f35(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f36(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f37(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f38(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f39(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f40(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f41(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f42(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f43(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f44(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f45(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f46(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f47(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f48(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f49(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f50(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f51(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f52(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f53(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f54(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f55(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f56(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f57(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f58(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f59(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f60(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f61(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f62(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 7
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f63(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f64(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f65(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f66(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f67(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f68(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f69(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f70(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f71(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f72(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f73(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f74(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f75(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f76(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f77(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f78(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 6
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f79(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 6
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 7
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f80(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f81(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f82(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f83(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f84(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f85(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f86(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f87(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f88(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f89(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f90(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f91(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f92(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f93(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f94(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f95(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f96(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f97(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f98(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f99(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f100(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f101(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f102(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f103(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f104(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f105(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f106(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f107(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f108(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f109(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f110(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f111(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f112(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f113(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f114(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f115(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f116(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f117(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f118(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f119(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f120(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f121(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f122(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f123(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f124(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f125(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f126(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f127(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f128(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f129(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f130(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f131(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f132(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f133(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f134(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f135(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f136(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f137(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f138(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f139(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f140(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f141(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f142(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f143(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f144(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f145(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f146(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f147(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f148(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f149(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f150(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f151(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f152(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f153(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f154(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f155(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f156(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 5
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f157(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f158(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f159(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f160(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f161(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f162(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f163(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f164(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f165(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f166(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f167(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 5)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f168(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 6
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 7
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f169(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f170(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f171(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f172(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f173(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f174(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f175(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f176(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f177(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f178(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f179(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f180(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f181(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 16777215)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 3
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f182(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f183(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f184(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 536870911)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 3
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [5 x i32], ptr %p, <16 x i64> %v1, i64 4
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f185(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f186(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 2147483647)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f187(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [2 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  ret <16 x i32> %v6
}

define <16 x i32> @f188(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f189(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f190(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f191(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 8)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [8 x i32], ptr %p, <16 x i64> %v4, i64 7
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f192(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 5
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 4
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f193(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 255)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f194(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 1)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

define <16 x i32> @f195(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 134217727)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [6 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f196(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = and <16 x i32> %i, splat (i32 65535)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [1 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v3
}

define <16 x i32> @f197(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 24)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 0
  %v3 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v2, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v4 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 1
  %v5 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v4, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v6 = xor <16 x i32> %v3, %v5
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v1, i64 2
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  ret <16 x i32> %v9
}

define <16 x i32> @f198(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 16)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 1
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v7 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v8 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v7, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v9 = xor <16 x i32> %v6, %v8
  %v10 = getelementptr inbounds [3 x i32], ptr %p, <16 x i64> %v4, i64 2
  %v11 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v10, <16 x i1> %m, <16 x i32> zeroinitializer)
  %v12 = xor <16 x i32> %v9, %v11
  ret <16 x i32> %v12
}

define <16 x i32> @f199(ptr %p, <16 x i32> %i, i64 %row, <16 x i1> %m) {
  %v0 = lshr <16 x i32> %i, splat (i32 3)
  %v1 = zext <16 x i32> %v0 to <16 x i64>
  %v2 = insertelement <16 x i64> poison, i64 %row, i64 0
  %v3 = shufflevector <16 x i64> %v2, <16 x i64> poison, <16 x i32> zeroinitializer
  %v4 = add <16 x i64> %v1, %v3
  %v5 = getelementptr inbounds [4 x i32], ptr %p, <16 x i64> %v4, i64 0
  %v6 = call <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr> align 4 %v5, <16 x i1> %m, <16 x i32> zeroinitializer)
  ret <16 x i32> %v6
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <16 x i32> @llvm.masked.gather.v16i32.v16p0(<16 x ptr>, <16 x i1>, <16 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
