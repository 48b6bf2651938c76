; ModuleID = '<stdin>'
source_filename = "<stdin>"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i64 @f0(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 5
  %v2 = mul i64 %x3, 20
  %v3 = shl i64 %x4, 4
  %v4 = shl i64 %x5, 5
  %v5 = add i64 %v0, %x0
  %v6 = add nsw i64 %v4, %v5
  %v7 = add i64 %v1, %v3
  %v8 = sub i64 %v7, %v6
  %v9 = add nsw i64 %v8, %v2
  ret i64 %v9
}

define i32 @f1(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 9
  %v1 = mul i32 %x2, 5
  %v2 = shl i32 %x3, 7
  %v3 = shl i32 %x4, 1
  %v4 = add i32 %v3, %v2
  %v5 = add i32 %v1, %v4
  %v6 = add i32 %x0, %v0
  %v7 = add i32 %v5, %v6
  ret i32 %v7
}

define i32 @f2(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 9
  %v1 = shl i32 %x2, 2
  %v2 = shl i32 %x3, 9
  %v3 = shl i32 %x4, 10
  %v4 = shl i32 %x5, 5
  %v5 = add i32 %v2, %x0
  %v6 = sub i32 %v3, %v5
  %v7 = add i32 %v1, %v0
  %v8 = add i32 %v7, %v6
  %v9 = add i32 %v4, %v8
  ret i32 %v9
}

define i32 @f3(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = mul i32 %x1, 72
  %v1 = shl i32 %x2, 4
  %v2 = mul i32 %x3, 24
  %v3 = shl i32 %x4, 8
  %v4 = shl i32 %x5, 6
  %v5 = add i32 %x0, %v1
  %v6 = add i32 %v3, %v2
  %v7 = add i32 %v5, %v6
  %v8 = add i32 %v4, %v0
  %v9 = add i32 %v7, %v8
  ret i32 %v9
}

define i64 @f4(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 10
  %v2 = add i64 %x0, %v0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i64 @f5(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 8
  %v2 = add i64 %x0, %v1
  %v3 = sub i64 %v2, %v0
  ret i64 %v3
}

define i64 @f6(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 1
  %v4 = add i64 %v3, %x0
  %v5 = sub i64 %v1, %v0
  %v6 = add i64 %v2, %v5
  %v7 = add i64 %v4, %v6
  ret i64 %v7
}

define i64 @f7(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 7
  %v3 = mul i64 %x4, 72
  %v4 = add i64 %v1, %v3
  %v5 = add i64 %x0, %v2
  %v6 = sub i64 %v5, %v0
  %v7 = add i64 %v6, %v4
  ret i64 %v7
}

define i64 @f8(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 10
  %v2 = mul i64 %x3, 6
  %v3 = shl i64 %x4, 7
  %v4 = shl i64 %x5, 2
  %v5 = add i64 %x0, %v3
  %v6 = add nsw i64 %v2, %v5
  %v7 = sub i64 %v6, %v4
  %v8 = add i64 %v0, %v1
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i64 @f9(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 8
  %v1 = mul i64 %x2, 3
  %v2 = mul i64 %x3, 40
  %v3 = add i64 %v1, %v0
  %v4 = sub i64 %v2, %x0
  %v5 = add i64 %v3, %v4
  ret i64 %v5
}

define i64 @f10(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 24
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 1
  %v3 = mul i64 %x4, 72
  %v4 = shl i64 %x5, 4
  %v5 = add i64 %x0, %v3
  %v6 = add i64 %v4, %v0
  %v7 = add i64 %v1, %v5
  %v8 = add i64 %v6, %v2
  %v9 = add i64 %v7, %v8
  ret i64 %v9
}

define i64 @f11(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 6
  %v2 = sub i64 %v1, %x0
  %v3 = add nsw i64 %v2, %v0
  ret i64 %v3
}

define i32 @f12(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 9
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 1
  %v3 = shl i32 %x4, 5
  %v4 = shl i32 %x5, 6
  %v5 = add i32 %v4, %x0
  %v6 = add i32 %v2, %v3
  %v7 = add i32 %v6, %v0
  %v8 = add i32 %v1, %v5
  %v9 = add i32 %v7, %v8
  ret i32 %v9
}

define i64 @f13(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 2
  %v2 = add nsw i64 %x0, %v0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i64 @f14(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 3
  %v3 = mul i64 %x4, 24
  %v4 = mul i64 %x5, 5
  %v5 = add i64 %x0, %v4
  %v6 = sub i64 %v0, %v2
  %v7 = sub i64 %v5, %v3
  %v8 = add nsw i64 %v7, %v1
  %v9 = add i64 %v6, %v8
  ret i64 %v9
}

define i64 @f15(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 1
  %v3 = mul i64 %x4, 40
  %v4 = add i64 %v0, %x0
  %v5 = add i64 %v1, %v3
  %v6 = add i64 %v5, %v4
  %v7 = add nsw i64 %v2, %v6
  ret i64 %v7
}

define i64 @f16(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 10
  %v2 = mul i64 %x3, 6
  %v3 = shl i64 %x4, 7
  %v4 = add nsw i64 %v3, %v2
  %v5 = sub i64 %v4, %v1
  %v6 = add i64 %v5, %v0
  %v7 = add i64 %v6, %x0
  ret i64 %v7
}

define i64 @f17(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 3
  %v2 = add nsw i64 %v0, %v1
  %v3 = add i64 %x0, %v2
  ret i64 %v3
}

define i32 @f18(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 3
  %v1 = shl i32 %x2, 1
  %v2 = add i32 %v0, %v1
  %v3 = add nsw i32 %x0, %v2
  ret i32 %v3
}

define i64 @f19(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 72
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 9
  %v3 = shl i64 %x4, 2
  %v4 = shl i64 %x5, 4
  %v5 = sub i64 %v1, %v3
  %v6 = add i64 %v5, %v4
  %v7 = add i64 %x0, %v6
  %v8 = add i64 %v2, %v0
  %v9 = add nsw i64 %v8, %v7
  ret i64 %v9
}

define i64 @f20(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 3
  %v4 = shl i64 %x5, 10
  %v5 = add i64 %v4, %x0
  %v6 = add i64 %v5, %v0
  %v7 = add i64 %v3, %v2
  %v8 = add i64 %v1, %v7
  %v9 = sub i64 %v6, %v8
  ret i64 %v9
}

define i32 @f21(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 8
  %v1 = shl i32 %x2, 1
  %v2 = shl i32 %x3, 8
  %v3 = shl i32 %x4, 6
  %v4 = add i32 %x0, %v1
  %v5 = add i32 %v2, %v3
  %v6 = add i32 %v4, %v5
  %v7 = add nsw i32 %v0, %v6
  ret i32 %v7
}

define i64 @f22(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = mul i64 %x1, 3
  %v1 = shl i64 %x2, 1
  %v2 = add i64 %v1, %x0
  %v3 = sub i64 %v0, %v2
  ret i64 %v3
}

define i32 @f23(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 2
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 2
  %v3 = mul i32 %x4, 24
  %v4 = shl i32 %x5, 7
  %v5 = add i32 %v0, %x0
  %v6 = add i32 %v2, %v4
  %v7 = add i32 %v5, %v3
  %v8 = add i32 %v7, %v1
  %v9 = add i32 %v8, %v6
  ret i32 %v9
}

define i64 @f24(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 4
  %v3 = add i64 %x0, %v1
  %v4 = sub i64 %v2, %v0
  %v5 = add i64 %v3, %v4
  ret i64 %v5
}

define i64 @f25(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 8
  %v4 = mul i64 %x5, 12
  %v5 = add i64 %v3, %v1
  %v6 = add i64 %v5, %v4
  %v7 = sub i64 %x0, %v0
  %v8 = add i64 %v2, %v7
  %v9 = add i64 %v8, %v6
  ret i64 %v9
}

define i64 @f26(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = mul i64 %x1, 3
  %v1 = shl i64 %x2, 2
  %v2 = add i64 %x0, %v0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i32 @f27(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 6
  %v1 = shl i32 %x2, 8
  %v2 = shl i32 %x3, 9
  %v3 = shl i32 %x4, 7
  %v4 = shl i32 %x5, 6
  %v5 = add i32 %v2, %v0
  %v6 = sub i32 %v4, %x0
  %v7 = add nsw i32 %v1, %v5
  %v8 = add nsw i32 %v3, %v6
  %v9 = add i32 %v7, %v8
  ret i32 %v9
}

define i64 @f28(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = mul i64 %x1, 6
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 8
  %v4 = add i64 %v3, %v2
  %v5 = sub i64 %v0, %x0
  %v6 = add nsw i64 %v5, %v4
  %v7 = add i64 %v6, %v1
  ret i64 %v7
}

define i32 @f29(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 4
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 1
  %v3 = shl i32 %x4, 1
  %v4 = shl i32 %x5, 7
  %v5 = add i32 %v3, %v4
  %v6 = sub i32 %v0, %v5
  %v7 = add i32 %x0, %v6
  %v8 = add i32 %v2, %v7
  %v9 = add i32 %v1, %v8
  ret i32 %v9
}

define i64 @f30(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 12
  %v1 = shl i64 %x2, 10
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 7
  %v4 = mul i64 %x5, 72
  %v5 = sub i64 %v2, %v1
  %v6 = add nsw i64 %v4, %v5
  %v7 = add i64 %v6, %x0
  %v8 = add i64 %v7, %v0
  %v9 = add nsw i64 %v8, %v3
  ret i64 %v9
}

define i64 @f31(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 1
  %v4 = mul i64 %x5, 10
  %v5 = sub i64 %x0, %v1
  %v6 = add i64 %v3, %v5
  %v7 = sub i64 %v0, %v2
  %v8 = add i64 %v4, %v6
  %v9 = add i64 %v7, %v8
  ret i64 %v9
}

define i32 @f32(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 6
  %v2 = shl i32 %x3, 6
  %v3 = shl i32 %x4, 7
  %v4 = sub i32 %v0, %v2
  %v5 = add i32 %v1, %v3
  %v6 = add nsw i32 %v4, %v5
  %v7 = add nsw i32 %v6, %x0
  ret i32 %v7
}

define i64 @f33(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 8
  %v1 = mul i64 %x2, 3
  %v2 = mul i64 %x3, 3
  %v3 = add i64 %v0, %v1
  %v4 = add i64 %x0, %v2
  %v5 = sub i64 %v3, %v4
  ret i64 %v5
}

define i64 @f34(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 6
  %v2 = add i64 %v0, %v1
  %v3 = sub i64 %v2, %x0
  ret i64 %v3
}

define i64 @f35(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 1
  %v4 = shl i64 %x5, 1
  %v5 = sub i64 %v0, %x0
  %v6 = add i64 %v2, %v3
  %v7 = add i64 %v1, %v5
  %v8 = add i64 %v6, %v7
  %v9 = add i64 %v8, %v4
  ret i64 %v9
}

define i32 @f36(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 2
  %v1 = shl i32 %x2, 9
  %v2 = add i32 %v0, %x0
  %v3 = add i32 %v2, %v1
  ret i32 %v3
}

define i64 @f37(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 6
  %v1 = mul i64 %x2, 10
  %v2 = shl i64 %x3, 9
  %v3 = shl i64 %x4, 8
  %v4 = shl i64 %x5, 8
  %v5 = add i64 %x0, %v2
  %v6 = add i64 %v4, %v5
  %v7 = sub i64 %v6, %v1
  %v8 = sub i64 %v3, %v0
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i64 @f38(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 3
  %v1 = mul i64 %x2, 12
  %v2 = mul i64 %x3, 20
  %v3 = sub i64 %v2, %x0
  %v4 = add i64 %v3, %v1
  %v5 = sub i64 %v4, %v0
  ret i64 %v5
}

define i32 @f39(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 5
  %v1 = shl i32 %x2, 1
  %v2 = shl i32 %x3, 2
  %v3 = shl i32 %x4, 7
  %v4 = shl i32 %x5, 5
  %v5 = add nsw i32 %v4, %x0
  %v6 = add i32 %v3, %v0
  %v7 = add i32 %v5, %v2
  %v8 = add i32 %v7, %v6
  %v9 = add i32 %v1, %v8
  ret i32 %v9
}

define i32 @f40(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 3
  %v1 = shl i32 %x2, 1
  %v2 = shl i32 %x3, 6
  %v3 = shl i32 %x4, 1
  %v4 = mul i32 %x5, 24
  %v5 = add nsw i32 %v0, %v4
  %v6 = add i32 %v5, %v1
  %v7 = add nsw i32 %v6, %v2
  %v8 = sub i32 %v3, %v7
  %v9 = add nsw i32 %v8, %x0
  ret i32 %v9
}

define i64 @f41(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 8
  %v3 = mul i64 %x4, 40
  %v4 = add i64 %v3, %v1
  %v5 = add i64 %x0, %v2
  %v6 = add nsw i64 %v4, %v5
  %v7 = add i64 %v0, %v6
  ret i64 %v7
}

define i64 @f42(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 8
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 3
  %v4 = add i64 %v1, %x0
  %v5 = add i64 %v0, %v3
  %v6 = add i64 %v4, %v5
  %v7 = add i64 %v2, %v6
  ret i64 %v7
}

define i32 @f43(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 4
  %v3 = shl i32 %x4, 3
  %v4 = add nsw i32 %v1, %v3
  %v5 = add i32 %v4, %v2
  %v6 = add i32 %v5, %v0
  %v7 = add nsw i32 %x0, %v6
  ret i32 %v7
}

define i64 @f44(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 9
  %v2 = mul i64 %x3, 6
  %v3 = add i64 %x0, %v0
  %v4 = add i64 %v1, %v3
  %v5 = add i64 %v2, %v4
  ret i64 %v5
}

define i64 @f45(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 10
  %v2 = add i64 %v1, %x0
  %v3 = add nsw i64 %v2, %v0
  ret i64 %v3
}

define i64 @f46(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 3
  %v2 = sub i64 %v0, %x0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i32 @f47(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 8
  %v1 = mul i32 %x2, 3
  %v2 = shl i32 %x3, 5
  %v3 = shl i32 %x4, 1
  %v4 = shl i32 %x5, 10
  %v5 = add i32 %v3, %v1
  %v6 = add i32 %x0, %v0
  %v7 = add i32 %v4, %v6
  %v8 = add i32 %v7, %v5
  %v9 = add nsw i32 %v8, %v2
  ret i32 %v9
}

define i64 @f48(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 6
  %v1 = mul i64 %x2, 10
  %v2 = shl i64 %x3, 9
  %v3 = add i64 %v1, %x0
  %v4 = sub i64 %v3, %v0
  %v5 = sub i64 %v2, %v4
  ret i64 %v5
}

define i64 @f49(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 3
  %v4 = add i64 %v3, %x0
  %v5 = add i64 %v1, %v0
  %v6 = add i64 %v5, %v4
  %v7 = add i64 %v6, %v2
  ret i64 %v7
}

define i64 @f50(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 9
  %v3 = add i64 %v2, %v0
  %v4 = add nsw i64 %v1, %x0
  %v5 = add i64 %v4, %v3
  ret i64 %v5
}

define i32 @f51(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = mul i32 %x1, 10
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 1
  %v3 = shl i32 %x4, 3
  %v4 = add i32 %v3, %v2
  %v5 = add i32 %v4, %v0
  %v6 = add i32 %x0, %v1
  %v7 = add nsw i32 %v6, %v5
  ret i32 %v7
}

define i64 @f52(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 8
  %v3 = sub i64 %v0, %v1
  %v4 = add i64 %v3, %x0
  %v5 = add nsw i64 %v2, %v4
  ret i64 %v5
}

define i64 @f53(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 2
  %v3 = shl i64 %x4, 8
  %v4 = shl i64 %x5, 5
  %v5 = add i64 %v0, %v2
  %v6 = sub i64 %v5, %v3
  %v7 = add nsw i64 %v1, %x0
  %v8 = add i64 %v4, %v6
  %v9 = sub i64 %v7, %v8
  ret i64 %v9
}

define i64 @f54(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 6
  %v3 = mul i64 %x4, 3
  %v4 = add nsw i64 %v1, %v2
  %v5 = add nsw i64 %v0, %x0
  %v6 = add i64 %v3, %v4
  %v7 = add i64 %v5, %v6
  ret i64 %v7
}

define i64 @f55(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 9
  %v2 = add i64 %v1, %v0
  %v3 = sub i64 %v2, %x0
  ret i64 %v3
}

define i64 @f56(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 5
  %v2 = add i64 %v0, %v1
  %v3 = add i64 %v2, %x0
  ret i64 %v3
}

define i64 @f57(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 6
  %v3 = sub i64 %x0, %v2
  %v4 = sub i64 %v1, %v0
  %v5 = add i64 %v3, %v4
  ret i64 %v5
}

define i32 @f58(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 9
  %v1 = shl i32 %x2, 2
  %v2 = mul i32 %x3, 20
  %v3 = add nsw i32 %x0, %v2
  %v4 = sub i32 %v3, %v1
  %v5 = add i32 %v4, %v0
  ret i32 %v5
}

define i64 @f59(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 10
  %v4 = add i64 %v0, %x0
  %v5 = add i64 %v4, %v1
  %v6 = add i64 %v2, %v3
  %v7 = add i64 %v6, %v5
  ret i64 %v7
}

define i32 @f60(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 10
  %v1 = mul i32 %x2, 40
  %v2 = shl i32 %x3, 1
  %v3 = shl i32 %x4, 5
  %v4 = add i32 %v0, %v2
  %v5 = add i32 %v1, %v4
  %v6 = sub i32 %x0, %v3
  %v7 = add i32 %v5, %v6
  ret i32 %v7
}

define i64 @f61(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 5
  %v3 = shl i64 %x4, 9
  %v4 = shl i64 %x5, 2
  %v5 = add i64 %v1, %v4
  %v6 = add nsw i64 %v5, %v0
  %v7 = add i64 %v3, %v2
  %v8 = add i64 %x0, %v7
  %v9 = add i64 %v8, %v6
  ret i64 %v9
}

define i64 @f62(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 3
  %v4 = mul i64 %x5, 40
  %v5 = add i64 %v1, %v3
  %v6 = add i64 %v5, %v4
  %v7 = add i64 %x0, %v0
  %v8 = add i64 %v7, %v6
  %v9 = add i64 %v2, %v8
  ret i64 %v9
}

define i32 @f63(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 6
  %v3 = sub i32 %v0, %x0
  %v4 = add i32 %v1, %v2
  %v5 = add nsw i32 %v3, %v4
  ret i32 %v5
}

define i32 @f64(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = mul i32 %x1, 24
  %v1 = mul i32 %x2, 10
  %v2 = shl i32 %x3, 4
  %v3 = mul i32 %x4, 10
  %v4 = add i32 %v2, %v3
  %v5 = sub i32 %v1, %v4
  %v6 = add i32 %v0, %x0
  %v7 = add i32 %v6, %v5
  ret i32 %v7
}

define i32 @f65(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = mul i32 %x1, 24
  %v1 = mul i32 %x2, 5
  %v2 = shl i32 %x3, 1
  %v3 = shl i32 %x4, 7
  %v4 = add nsw i32 %x0, %v2
  %v5 = sub i32 %v3, %v1
  %v6 = add i32 %v0, %v4
  %v7 = add nsw i32 %v6, %v5
  ret i32 %v7
}

define i64 @f66(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 2
  %v2 = mul i64 %x3, 20
  %v3 = add nsw i64 %v0, %v1
  %v4 = add i64 %v3, %x0
  %v5 = add i64 %v4, %v2
  ret i64 %v5
}

define i32 @f67(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 7
  %v3 = shl i32 %x4, 4
  %v4 = sub i32 %v1, %v0
  %v5 = add nsw i32 %x0, %v2
  %v6 = add nsw i32 %v5, %v4
  %v7 = add i32 %v3, %v6
  ret i32 %v7
}

define i64 @f68(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 8
  %v3 = add i64 %v1, %v2
  %v4 = add nsw i64 %v3, %x0
  %v5 = add i64 %v4, %v0
  ret i64 %v5
}

define i64 @f69(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 3
  %v1 = mul i64 %x2, 72
  %v2 = shl i64 %x3, 7
  %v3 = shl i64 %x4, 8
  %v4 = add i64 %v3, %v1
  %v5 = sub i64 %v2, %x0
  %v6 = add i64 %v5, %v4
  %v7 = add i64 %v0, %v6
  ret i64 %v7
}

define i32 @f70(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 6
  %v2 = mul i32 %x3, 40
  %v3 = add i32 %v1, %x0
  %v4 = add nsw i32 %v3, %v0
  %v5 = add i32 %v2, %v4
  ret i32 %v5
}

define i32 @f71(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 9
  %v1 = mul i32 %x2, 6
  %v2 = sub i32 %x0, %v1
  %v3 = sub i32 %v2, %v0
  ret i32 %v3
}

define i32 @f72(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 7
  %v3 = add nsw i32 %v0, %v2
  %v4 = add i32 %v1, %x0
  %v5 = sub i32 %v3, %v4
  ret i32 %v5
}

define i64 @f73(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 9
  %v2 = add nsw i64 %v0, %v1
  %v3 = add i64 %v2, %x0
  ret i64 %v3
}

define i64 @f74(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 10
  %v1 = mul i64 %x2, 6
  %v2 = shl i64 %x3, 2
  %v3 = shl i64 %x4, 10
  %v4 = add i64 %v2, %x0
  %v5 = add i64 %v3, %v1
  %v6 = add i64 %v0, %v5
  %v7 = sub i64 %v4, %v6
  ret i64 %v7
}

define i32 @f75(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 2
  %v3 = add i32 %v2, %v1
  %v4 = add i32 %x0, %v3
  %v5 = add nsw i32 %v0, %v4
  ret i32 %v5
}

define i64 @f76(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 9
  %v2 = mul i64 %x3, 5
  %v3 = shl i64 %x4, 10
  %v4 = add nsw i64 %v2, %v0
  %v5 = add i64 %v3, %x0
  %v6 = add i64 %v5, %v4
  %v7 = add nsw i64 %v6, %v1
  ret i64 %v7
}

define i32 @f77(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 5
  %v1 = shl i32 %x2, 9
  %v2 = mul i32 %x3, 10
  %v3 = add nsw i32 %v1, %v2
  %v4 = add nsw i32 %v0, %v3
  %v5 = add i32 %v4, %x0
  ret i32 %v5
}

define i64 @f78(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 6
  %v3 = shl i64 %x4, 2
  %v4 = sub i64 %v2, %v3
  %v5 = sub i64 %v1, %v0
  %v6 = add i64 %v4, %v5
  %v7 = sub i64 %v6, %x0
  ret i64 %v7
}

define i32 @f79(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 6
  %v1 = shl i32 %x2, 4
  %v2 = sub i32 %v0, %x0
  %v3 = add nsw i32 %v1, %v2
  ret i32 %v3
}

define i64 @f80(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 6
  %v3 = shl i64 %x4, 1
  %v4 = add i64 %x0, %v2
  %v5 = add i64 %v0, %v1
  %v6 = add i64 %v5, %v4
  %v7 = sub i64 %v3, %v6
  ret i64 %v7
}

define i32 @f81(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 3
  %v1 = mul i32 %x2, 10
  %v2 = mul i32 %x3, 24
  %v3 = shl i32 %x4, 1
  %v4 = shl i32 %x5, 7
  %v5 = add i32 %x0, %v3
  %v6 = sub i32 %v4, %v1
  %v7 = add i32 %v0, %v2
  %v8 = add i32 %v6, %v5
  %v9 = add nsw i32 %v7, %v8
  ret i32 %v9
}

define i64 @f82(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 8
  %v3 = shl i64 %x4, 8
  %v4 = add i64 %v2, %v0
  %v5 = add i64 %v4, %v1
  %v6 = add i64 %v5, %v3
  %v7 = add i64 %v6, %x0
  ret i64 %v7
}

define i64 @f83(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 7
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 8
  %v3 = shl i64 %x4, 4
  %v4 = shl i64 %x5, 8
  %v5 = add nsw i64 %v0, %v4
  %v6 = add i64 %v5, %v1
  %v7 = add i64 %v3, %v6
  %v8 = add i64 %x0, %v2
  %v9 = sub i64 %v8, %v7
  ret i64 %v9
}

define i64 @f84(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 6
  %v4 = mul i64 %x5, 72
  %v5 = add i64 %v0, %v1
  %v6 = sub i64 %v5, %v4
  %v7 = add nsw i64 %v6, %v2
  %v8 = sub i64 %v7, %v3
  %v9 = add i64 %x0, %v8
  ret i64 %v9
}

define i64 @f85(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = mul i64 %x2, 10
  %v2 = sub i64 %v1, %x0
  %v3 = add i64 %v2, %v0
  ret i64 %v3
}

define i32 @f86(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 4
  %v1 = shl i32 %x2, 9
  %v2 = mul i32 %x3, 40
  %v3 = shl i32 %x4, 6
  %v4 = add i32 %v2, %x0
  %v5 = sub i32 %v1, %v4
  %v6 = add i32 %v0, %v3
  %v7 = add nsw i32 %v5, %v6
  ret i32 %v7
}

define i64 @f87(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = mul i64 %x1, 24
  %v1 = shl i64 %x2, 1
  %v2 = sub i64 %v1, %x0
  %v3 = add i64 %v2, %v0
  ret i64 %v3
}

define i64 @f88(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 4
  %v2 = add i64 %v0, %v1
  %v3 = add i64 %x0, %v2
  ret i64 %v3
}

define i64 @f89(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 8
  %v2 = sub i64 %v0, %x0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i64 @f90(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 9
  %v1 = mul i64 %x2, 10
  %v2 = mul i64 %x3, 12
  %v3 = mul i64 %x4, 3
  %v4 = shl i64 %x5, 10
  %v5 = add nsw i64 %v3, %v2
  %v6 = add i64 %v1, %x0
  %v7 = add i64 %v6, %v5
  %v8 = add nsw i64 %v4, %v7
  %v9 = add i64 %v0, %v8
  ret i64 %v9
}

define i32 @f91(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 2
  %v1 = shl i32 %x2, 6
  %v2 = shl i32 %x3, 4
  %v3 = shl i32 %x4, 9
  %v4 = add i32 %v3, %x0
  %v5 = add i32 %v4, %v1
  %v6 = add i32 %v0, %v2
  %v7 = add i32 %v6, %v5
  ret i32 %v7
}

define i64 @f92(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 1
  %v2 = add i64 %v1, %x0
  %v3 = sub i64 %v0, %v2
  ret i64 %v3
}

define i32 @f93(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 10
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 8
  %v3 = add i32 %v1, %x0
  %v4 = add i32 %v3, %v2
  %v5 = add i32 %v4, %v0
  ret i32 %v5
}

define i64 @f94(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 6
  %v3 = shl i64 %x4, 10
  %v4 = add i64 %x0, %v1
  %v5 = add nsw i64 %v2, %v3
  %v6 = sub i64 %v0, %v4
  %v7 = add i64 %v6, %v5
  ret i64 %v7
}

define i64 @f95(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 6
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 5
  %v3 = shl i64 %x4, 1
  %v4 = shl i64 %x5, 5
  %v5 = add i64 %x0, %v1
  %v6 = add nsw i64 %v0, %v5
  %v7 = add i64 %v6, %v4
  %v8 = add nsw i64 %v2, %v7
  %v9 = add nsw i64 %v3, %v8
  ret i64 %v9
}

define i64 @f96(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 8
  %v2 = shl i64 %x3, 4
  %v3 = add i64 %x0, %v0
  %v4 = add i64 %v1, %v2
  %v5 = sub i64 %v4, %v3
  ret i64 %v5
}

define i64 @f97(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 7
  %v2 = add i64 %v0, %v1
  %v3 = sub i64 %x0, %v2
  ret i64 %v3
}

define i64 @f98(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 5
  %v3 = add nsw i64 %x0, %v2
  %v4 = add i64 %v3, %v0
  %v5 = sub i64 %v1, %v4
  ret i64 %v5
}

define i32 @f99(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 9
  %v1 = mul i32 %x2, 12
  %v2 = shl i32 %x3, 1
  %v3 = add nsw i32 %v2, %x0
  %v4 = sub i32 %v0, %v1
  %v5 = add i32 %v4, %v3
  ret i32 %v5
}

define i64 @f100(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 8
  %v4 = shl i64 %x5, 7
  %v5 = add i64 %v1, %v2
  %v6 = add i64 %v5, %x0
  %v7 = add nsw i64 %v4, %v3
  %v8 = add i64 %v0, %v6
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i32 @f101(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 6
  %v1 = shl i32 %x2, 5
  %v2 = shl i32 %x3, 5
  %v3 = add i32 %v0, %x0
  %v4 = add i32 %v3, %v2
  %v5 = add i32 %v4, %v1
  ret i32 %v5
}

define i64 @f102(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 5
  %v1 = mul i64 %x2, 20
  %v2 = shl i64 %x3, 10
  %v3 = sub i64 %v2, %v0
  %v4 = add i64 %v1, %x0
  %v5 = add i64 %v4, %v3
  ret i64 %v5
}

define i64 @f103(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 9
  %v3 = add nsw i64 %v2, %v0
  %v4 = sub i64 %v1, %v3
  %v5 = add i64 %x0, %v4
  ret i64 %v5
}

define i64 @f104(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 2
  %v2 = mul i64 %x3, 3
  %v3 = mul i64 %x4, 10
  %v4 = mul i64 %x5, 6
  %v5 = add i64 %v3, %v0
  %v6 = add i64 %x0, %v5
  %v7 = add i64 %v1, %v6
  %v8 = sub i64 %v2, %v4
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i32 @f105(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 5
  %v2 = add nsw i32 %v0, %x0
  %v3 = add i32 %v1, %v2
  ret i32 %v3
}

define i64 @f106(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 4
  %v3 = sub i64 %x0, %v2
  %v4 = sub i64 %v1, %v3
  %v5 = add nsw i64 %v0, %v4
  ret i64 %v5
}

define i64 @f107(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 5
  %v4 = add i64 %v2, %v3
  %v5 = add i64 %x0, %v0
  %v6 = sub i64 %v5, %v4
  %v7 = sub i64 %v6, %v1
  ret i64 %v7
}

define i64 @f108(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 10
  %v1 = mul i64 %x2, 6
  %v2 = shl i64 %x3, 2
  %v3 = shl i64 %x4, 2
  %v4 = mul i64 %x5, 40
  %v5 = add i64 %v1, %x0
  %v6 = sub i64 %v0, %v3
  %v7 = add nsw i64 %v4, %v6
  %v8 = add i64 %v2, %v7
  %v9 = add i64 %v8, %v5
  ret i64 %v9
}

define i64 @f109(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 7
  %v2 = mul i64 %x3, 3
  %v3 = shl i64 %x4, 7
  %v4 = shl i64 %x5, 5
  %v5 = sub i64 %v2, %v4
  %v6 = sub i64 %v0, %v5
  %v7 = add i64 %v3, %x0
  %v8 = add i64 %v6, %v7
  %v9 = add i64 %v8, %v1
  ret i64 %v9
}

define i32 @f110(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 2
  %v1 = mul i32 %x2, 12
  %v2 = sub i32 %x0, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i64 @f111(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 6
  %v1 = mul i64 %x2, 20
  %v2 = add i64 %v1, %x0
  %v3 = add i64 %v2, %v0
  ret i64 %v3
}

define i64 @f112(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 6
  %v3 = shl i64 %x4, 7
  %v4 = shl i64 %x5, 9
  %v5 = add nsw i64 %v2, %v3
  %v6 = add i64 %v5, %v4
  %v7 = sub i64 %x0, %v1
  %v8 = sub i64 %v0, %v7
  %v9 = sub i64 %v8, %v6
  ret i64 %v9
}

define i64 @f113(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = mul i64 %x1, 40
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 10
  %v3 = shl i64 %x4, 6
  %v4 = add i64 %v0, %x0
  %v5 = add i64 %v1, %v4
  %v6 = add nsw i64 %v5, %v3
  %v7 = add i64 %v2, %v6
  ret i64 %v7
}

define i64 @f114(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 1
  %v3 = add i64 %v1, %x0
  %v4 = add nsw i64 %v0, %v3
  %v5 = add i64 %v2, %v4
  ret i64 %v5
}

define i32 @f115(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 6
  %v1 = shl i32 %x2, 3
  %v2 = mul i32 %x3, 40
  %v3 = shl i32 %x4, 3
  %v4 = mul i32 %x5, 12
  %v5 = add nsw i32 %v4, %v3
  %v6 = add i32 %v5, %v1
  %v7 = sub i32 %x0, %v2
  %v8 = add i32 %v0, %v7
  %v9 = add nsw i32 %v8, %v6
  ret i32 %v9
}

define i64 @f116(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 6
  %v2 = mul i64 %x3, 10
  %v3 = add i64 %v1, %v2
  %v4 = add i64 %v0, %v3
  %v5 = sub i64 %x0, %v4
  ret i64 %v5
}

define i32 @f117(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = mul i32 %x1, 40
  %v1 = shl i32 %x2, 3
  %v2 = sub i32 %v1, %v0
  %v3 = add i32 %x0, %v2
  ret i32 %v3
}

define i32 @f118(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = mul i32 %x1, 12
  %v1 = shl i32 %x2, 9
  %v2 = shl i32 %x3, 7
  %v3 = shl i32 %x4, 1
  %v4 = shl i32 %x5, 4
  %v5 = sub i32 %v3, %v0
  %v6 = add nsw i32 %x0, %v2
  %v7 = add i32 %v1, %v6
  %v8 = sub i32 %v5, %v4
  %v9 = add i32 %v8, %v7
  ret i32 %v9
}

define i32 @f119(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = mul i32 %x1, 40
  %v1 = shl i32 %x2, 2
  %v2 = shl i32 %x3, 2
  %v3 = shl i32 %x4, 1
  %v4 = mul i32 %x5, 72
  %v5 = add i32 %v1, %v3
  %v6 = add i32 %v0, %v5
  %v7 = sub i32 %v6, %v4
  %v8 = add i32 %v7, %v2
  %v9 = add i32 %v8, %x0
  ret i32 %v9
}

define i64 @f120(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 10
  %v3 = add i64 %v1, %x0
  %v4 = add i64 %v3, %v2
  %v5 = sub i64 %v0, %v4
  ret i64 %v5
}

define i64 @f121(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 10
  %v3 = mul i64 %x4, 12
  %v4 = add i64 %v3, %v0
  %v5 = add i64 %v2, %v1
  %v6 = sub i64 %v4, %x0
  %v7 = add i64 %v6, %v5
  ret i64 %v7
}

define i32 @f122(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 8
  %v1 = shl i32 %x2, 5
  %v2 = shl i32 %x3, 4
  %v3 = add i32 %x0, %v0
  %v4 = add i32 %v1, %v3
  %v5 = sub i32 %v4, %v2
  ret i32 %v5
}

define i64 @f123(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 2
  %v1 = mul i64 %x2, 5
  %v2 = add nsw i64 %v1, %x0
  %v3 = add nsw i64 %v0, %v2
  ret i64 %v3
}

define i64 @f124(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 6
  %v3 = add i64 %v2, %v1
  %v4 = sub i64 %x0, %v3
  %v5 = sub i64 %v0, %v4
  ret i64 %v5
}

define i32 @f125(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 5
  %v1 = shl i32 %x2, 9
  %v2 = shl i32 %x3, 7
  %v3 = add nsw i32 %v0, %v2
  %v4 = sub i32 %v1, %v3
  %v5 = add i32 %v4, %x0
  ret i32 %v5
}

define i32 @f126(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 3
  %v1 = shl i32 %x2, 4
  %v2 = shl i32 %x3, 10
  %v3 = shl i32 %x4, 2
  %v4 = mul i32 %x5, 72
  %v5 = add i32 %v0, %v3
  %v6 = sub i32 %v2, %v1
  %v7 = sub i32 %v4, %x0
  %v8 = add nsw i32 %v6, %v7
  %v9 = add i32 %v5, %v8
  ret i32 %v9
}

define i64 @f127(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 1
  %v1 = mul i64 %x2, 40
  %v2 = shl i64 %x3, 4
  %v3 = add nsw i64 %x0, %v2
  %v4 = sub i64 %v1, %v0
  %v5 = add i64 %v4, %v3
  ret i64 %v5
}

define i64 @f128(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 5
  %v1 = mul i64 %x2, 5
  %v2 = shl i64 %x3, 8
  %v3 = shl i64 %x4, 10
  %v4 = add i64 %x0, %v0
  %v5 = add i64 %v1, %v2
  %v6 = add i64 %v5, %v3
  %v7 = sub i64 %v4, %v6
  ret i64 %v7
}

define i64 @f129(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 5
  %v3 = shl i64 %x4, 7
  %v4 = add nsw i64 %v2, %v3
  %v5 = sub i64 %v0, %v1
  %v6 = add i64 %x0, %v4
  %v7 = sub i64 %v5, %v6
  ret i64 %v7
}

define i64 @f130(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 9
  %v3 = shl i64 %x4, 3
  %v4 = mul i64 %x5, 12
  %v5 = add i64 %v2, %v3
  %v6 = add i64 %v4, %x0
  %v7 = sub i64 %v0, %v1
  %v8 = add i64 %v5, %v7
  %v9 = add i64 %v6, %v8
  ret i64 %v9
}

define i32 @f131(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 10
  %v1 = shl i32 %x2, 3
  %v2 = shl i32 %x3, 3
  %v3 = add i32 %v0, %v1
  %v4 = add i32 %v2, %x0
  %v5 = sub i32 %v4, %v3
  ret i32 %v5
}

define i64 @f132(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 3
  %v2 = mul i64 %x3, 40
  %v3 = shl i64 %x4, 6
  %v4 = add i64 %v1, %v2
  %v5 = sub i64 %x0, %v3
  %v6 = add i64 %v5, %v4
  %v7 = add nsw i64 %v0, %v6
  ret i64 %v7
}

define i64 @f133(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 7
  %v1 = shl i64 %x2, 9
  %v2 = sub i64 %x0, %v0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i64 @f134(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 5
  %v2 = add i64 %v0, %x0
  %v3 = add nsw i64 %v1, %v2
  ret i64 %v3
}

define i64 @f135(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 40
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 7
  %v3 = shl i64 %x4, 10
  %v4 = shl i64 %x5, 4
  %v5 = add i64 %v0, %x0
  %v6 = sub i64 %v4, %v1
  %v7 = add i64 %v6, %v2
  %v8 = add i64 %v5, %v7
  %v9 = add i64 %v8, %v3
  ret i64 %v9
}

define i32 @f136(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 10
  %v2 = add i32 %v1, %x0
  %v3 = add i32 %v2, %v0
  ret i32 %v3
}

define i32 @f137(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 8
  %v1 = shl i32 %x2, 6
  %v2 = add nsw i32 %v0, %v1
  %v3 = sub i32 %v2, %x0
  ret i32 %v3
}

define i64 @f138(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 1
  %v2 = add nsw i64 %v1, %v0
  %v3 = add nsw i64 %x0, %v2
  ret i64 %v3
}

define i32 @f139(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 5
  %v1 = shl i32 %x2, 5
  %v2 = sub i32 %v0, %x0
  %v3 = add i32 %v2, %v1
  ret i32 %v3
}

define i64 @f140(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 4
  %v2 = sub i64 %x0, %v0
  %v3 = add i64 %v2, %v1
  ret i64 %v3
}

define i32 @f141(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 24
  %v1 = shl i32 %x2, 1
  %v2 = shl i32 %x3, 4
  %v3 = sub i32 %v1, %v2
  %v4 = add i32 %x0, %v0
  %v5 = add i32 %v4, %v3
  ret i32 %v5
}

define i64 @f142(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = shl i64 %x2, 8
  %v2 = add nsw i64 %v0, %x0
  %v3 = sub i64 %v1, %v2
  ret i64 %v3
}

define i64 @f143(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 7
  %v2 = add nsw i64 %x0, %v0
  %v3 = add nsw i64 %v1, %v2
  ret i64 %v3
}

define i32 @f144(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 6
  %v3 = shl i32 %x4, 8
  %v4 = add i32 %v2, %v1
  %v5 = add i32 %v3, %x0
  %v6 = add i32 %v5, %v0
  %v7 = sub i32 %v6, %v4
  ret i32 %v7
}

define i32 @f145(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 1
  %v1 = mul i32 %x2, 40
  %v2 = shl i32 %x3, 3
  %v3 = shl i32 %x4, 7
  %v4 = add i32 %v3, %v1
  %v5 = add nsw i32 %v4, %x0
  %v6 = add i32 %v2, %v0
  %v7 = add i32 %v5, %v6
  ret i32 %v7
}

define i64 @f146(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 5
  %v3 = add i64 %v0, %x0
  %v4 = add i64 %v3, %v2
  %v5 = add i64 %v1, %v4
  ret i64 %v5
}

define i32 @f147(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = mul i32 %x1, 24
  %v1 = shl i32 %x2, 9
  %v2 = shl i32 %x3, 2
  %v3 = mul i32 %x4, 5
  %v4 = add nsw i32 %v1, %v2
  %v5 = add nsw i32 %v0, %v4
  %v6 = add nsw i32 %v5, %x0
  %v7 = add nsw i32 %v6, %v3
  ret i32 %v7
}

define i64 @f148(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 7
  %v1 = mul i64 %x2, 24
  %v2 = shl i64 %x3, 10
  %v3 = shl i64 %x4, 5
  %v4 = shl i64 %x5, 6
  %v5 = add nsw i64 %v1, %v2
  %v6 = add i64 %v0, %v5
  %v7 = add i64 %x0, %v3
  %v8 = add i64 %v7, %v4
  %v9 = add nsw i64 %v6, %v8
  ret i64 %v9
}

define i64 @f149(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 3
  %v2 = add nsw i64 %x0, %v0
  %v3 = add i64 %v1, %v2
  ret i64 %v3
}

define i64 @f150(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 9
  %v1 = shl i64 %x2, 8
  %v2 = shl i64 %x3, 2
  %v3 = shl i64 %x4, 8
  %v4 = mul i64 %x5, 12
  %v5 = sub i64 %v4, %v1
  %v6 = add i64 %v0, %v5
  %v7 = add i64 %x0, %v3
  %v8 = add nsw i64 %v7, %v6
  %v9 = add nsw i64 %v2, %v8
  ret i64 %v9
}

define i64 @f151(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 5
  %v2 = add i64 %v0, %x0
  %v3 = sub i64 %v1, %v2
  ret i64 %v3
}

define i64 @f152(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = mul i64 %x1, 6
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 1
  %v3 = add i64 %v0, %x0
  %v4 = add i64 %v3, %v2
  %v5 = add nsw i64 %v1, %v4
  ret i64 %v5
}

define i64 @f153(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 8
  %v1 = mul i64 %x2, 6
  %v2 = add i64 %v1, %x0
  %v3 = add nsw i64 %v2, %v0
  ret i64 %v3
}

define i32 @f154(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 9
  %v1 = mul i32 %x2, 72
  %v2 = shl i32 %x3, 7
  %v3 = sub i32 %v1, %v2
  %v4 = add i32 %v3, %v0
  %v5 = sub i32 %x0, %v4
  ret i32 %v5
}

define i32 @f155(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 7
  %v1 = mul i32 %x2, 20
  %v2 = add i32 %v1, %v0
  %v3 = add i32 %v2, %x0
  ret i32 %v3
}

define i64 @f156(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 3
  %v2 = add nsw i64 %x0, %v1
  %v3 = add i64 %v2, %v0
  ret i64 %v3
}

define i64 @f157(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = mul i64 %x1, 3
  %v1 = shl i64 %x2, 6
  %v2 = mul i64 %x3, 20
  %v3 = shl i64 %x4, 2
  %v4 = add i64 %v3, %v2
  %v5 = sub i64 %v0, %x0
  %v6 = add i64 %v5, %v4
  %v7 = add i64 %v6, %v1
  ret i64 %v7
}

define i64 @f158(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 7
  %v3 = shl i64 %x4, 3
  %v4 = mul i64 %x5, 3
  %v5 = add i64 %v4, %v1
  %v6 = add i64 %v0, %v3
  %v7 = add i64 %v5, %v6
  %v8 = sub i64 %x0, %v2
  %v9 = add nsw i64 %v7, %v8
  ret i64 %v9
}

define i64 @f159(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 1
  %v1 = shl i64 %x2, 3
  %v2 = add nsw i64 %v0, %x0
  %v3 = sub i64 %v1, %v2
  ret i64 %v3
}

define i32 @f160(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 3
  %v1 = shl i32 %x2, 4
  %v2 = shl i32 %x3, 9
  %v3 = add i32 %v2, %v1
  %v4 = add i32 %v0, %x0
  %v5 = add i32 %v4, %v3
  ret i32 %v5
}

define i64 @f161(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 10
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 4
  %v4 = shl i64 %x5, 8
  %v5 = add nsw i64 %v2, %v4
  %v6 = add i64 %v0, %v3
  %v7 = add i64 %x0, %v1
  %v8 = add i64 %v5, %v6
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i32 @f162(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 2
  %v2 = shl i32 %x3, 6
  %v3 = shl i32 %x4, 5
  %v4 = shl i32 %x5, 9
  %v5 = add nsw i32 %x0, %v2
  %v6 = add i32 %v4, %v5
  %v7 = add nsw i32 %v3, %v6
  %v8 = sub i32 %v7, %v0
  %v9 = sub i32 %v8, %v1
  ret i32 %v9
}

define i64 @f163(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 10
  %v2 = shl i64 %x3, 5
  %v3 = shl i64 %x4, 4
  %v4 = shl i64 %x5, 10
  %v5 = add i64 %v2, %v0
  %v6 = sub i64 %v4, %v3
  %v7 = sub i64 %v5, %x0
  %v8 = sub i64 %v6, %v7
  %v9 = add i64 %v1, %v8
  ret i64 %v9
}

define i64 @f164(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 1
  %v2 = shl i64 %x3, 2
  %v3 = sub i64 %x0, %v2
  %v4 = add i64 %v1, %v0
  %v5 = add i64 %v4, %v3
  ret i64 %v5
}

define i64 @f165(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 3
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 2
  %v3 = shl i64 %x4, 5
  %v4 = mul i64 %x5, 20
  %v5 = add i64 %v0, %x0
  %v6 = add nsw i64 %v3, %v2
  %v7 = add nsw i64 %v6, %v4
  %v8 = add i64 %v1, %v5
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i64 @f166(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 8
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 3
  %v4 = shl i64 %x5, 4
  %v5 = add i64 %v2, %v0
  %v6 = add i64 %v3, %v4
  %v7 = add i64 %v1, %v5
  %v8 = add i64 %x0, %v7
  %v9 = add i64 %v8, %v6
  ret i64 %v9
}

define i64 @f167(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 3
  %v2 = mul i64 %x3, 6
  %v3 = sub i64 %v2, %x0
  %v4 = add i64 %v1, %v0
  %v5 = add i64 %v4, %v3
  ret i64 %v5
}

define i64 @f168(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 1
  %v2 = mul i64 %x3, 6
  %v3 = shl i64 %x4, 7
  %v4 = shl i64 %x5, 2
  %v5 = add nsw i64 %v1, %x0
  %v6 = add i64 %v0, %v3
  %v7 = add i64 %v5, %v2
  %v8 = add i64 %v4, %v7
  %v9 = sub i64 %v6, %v8
  ret i64 %v9
}

define i64 @f169(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 5
  %v3 = shl i64 %x4, 1
  %v4 = shl i64 %x5, 3
  %v5 = add nsw i64 %v2, %v0
  %v6 = add i64 %v3, %v4
  %v7 = add i64 %v1, %x0
  %v8 = add nsw i64 %v7, %v6
  %v9 = sub i64 %v8, %v5
  ret i64 %v9
}

define i32 @f170(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = mul i32 %x1, 12
  %v1 = shl i32 %x2, 1
  %v2 = shl i32 %x3, 10
  %v3 = mul i32 %x4, 12
  %v4 = shl i32 %x5, 9
  %v5 = add i32 %v4, %x0
  %v6 = add nsw i32 %v2, %v1
  %v7 = add i32 %v0, %v6
  %v8 = add i32 %v3, %v7
  %v9 = add nsw i32 %v5, %v8
  ret i32 %v9
}

define i64 @f171(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 1
  %v1 = mul i64 %x2, 5
  %v2 = add i64 %x0, %v0
  %v3 = add i64 %v1, %v2
  ret i64 %v3
}

define i32 @f172(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 3
  %v1 = mul i32 %x2, 20
  %v2 = add nsw i32 %v0, %v1
  %v3 = add nsw i32 %x0, %v2
  ret i32 %v3
}

define i32 @f173(i32 %x0, i32 %x1, i32 %x2) {
  %v0 = shl i32 %x1, 4
  %v1 = shl i32 %x2, 8
  %v2 = add nsw i32 %v1, %x0
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i64 @f174(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = mul i64 %x1, 20
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 8
  %v3 = add nsw i64 %v1, %v2
  %v4 = sub i64 %v0, %v3
  %v5 = add nsw i64 %v4, %x0
  ret i64 %v5
}

define i32 @f175(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 6
  %v1 = mul i32 %x2, 12
  %v2 = mul i32 %x3, 3
  %v3 = shl i32 %x4, 8
  %v4 = add i32 %v1, %v2
  %v5 = sub i32 %v4, %v3
  %v6 = add i32 %x0, %v5
  %v7 = sub i32 %v0, %v6
  ret i32 %v7
}

define i64 @f176(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 4
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 2
  %v4 = shl i64 %x5, 2
  %v5 = add i64 %v3, %v0
  %v6 = add nsw i64 %v1, %v2
  %v7 = sub i64 %x0, %v6
  %v8 = sub i64 %v4, %v5
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i64 @f177(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 4
  %v2 = mul i64 %x3, 6
  %v3 = shl i64 %x4, 5
  %v4 = shl i64 %x5, 6
  %v5 = add i64 %v0, %v2
  %v6 = add i64 %v1, %v4
  %v7 = add nsw i64 %v6, %x0
  %v8 = add i64 %v7, %v5
  %v9 = add nsw i64 %v3, %v8
  ret i64 %v9
}

define i32 @f178(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4, i32 %x5) {
  %v0 = shl i32 %x1, 7
  %v1 = mul i32 %x2, 3
  %v2 = shl i32 %x3, 3
  %v3 = mul i32 %x4, 72
  %v4 = shl i32 %x5, 8
  %v5 = add nsw i32 %x0, %v3
  %v6 = add i32 %v1, %v0
  %v7 = add nsw i32 %v5, %v4
  %v8 = add i32 %v2, %v7
  %v9 = add i32 %v8, %v6
  ret i32 %v9
}

define i32 @f179(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 8
  %v1 = shl i32 %x2, 6
  %v2 = mul i32 %x3, 24
  %v3 = sub i32 %x0, %v0
  %v4 = add nsw i32 %v1, %v3
  %v5 = sub i32 %v4, %v2
  ret i32 %v5
}

define i32 @f180(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = mul i32 %x1, 20
  %v1 = shl i32 %x2, 9
  %v2 = shl i32 %x3, 10
  %v3 = add i32 %v0, %x0
  %v4 = add nsw i32 %v2, %v3
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i64 @f181(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 10
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 1
  %v3 = shl i64 %x4, 8
  %v4 = add i64 %v2, %v0
  %v5 = add i64 %v4, %v1
  %v6 = add i64 %v5, %v3
  %v7 = add i64 %x0, %v6
  ret i64 %v7
}

define i32 @f182(i32 %x0, i32 %x1, i32 %x2, i32 %x3, i32 %x4) {
  %v0 = shl i32 %x1, 2
  %v1 = shl i32 %x2, 7
  %v2 = shl i32 %x3, 5
  %v3 = shl i32 %x4, 10
  %v4 = add i32 %v0, %v2
  %v5 = add i32 %v4, %v1
  %v6 = sub i32 %v5, %x0
  %v7 = add i32 %v3, %v6
  ret i32 %v7
}

define i64 @f183(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 3
  %v2 = shl i64 %x3, 10
  %v3 = shl i64 %x4, 8
  %v4 = shl i64 %x5, 4
  %v5 = add i64 %v3, %x0
  %v6 = add i64 %v5, %v1
  %v7 = add i64 %v0, %v6
  %v8 = sub i64 %v4, %v2
  %v9 = add i64 %v8, %v7
  ret i64 %v9
}

define i32 @f184(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 1
  %v1 = shl i32 %x2, 6
  %v2 = shl i32 %x3, 5
  %v3 = sub i32 %v1, %x0
  %v4 = add i32 %v2, %v0
  %v5 = sub i32 %v3, %v4
  ret i32 %v5
}

define i64 @f185(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 7
  %v1 = shl i64 %x2, 5
  %v2 = sub i64 %x0, %v1
  %v3 = sub i64 %v2, %v0
  ret i64 %v3
}

define i64 @f186(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 7
  %v2 = add i64 %v1, %x0
  %v3 = add i64 %v0, %v2
  ret i64 %v3
}

define i64 @f187(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 6
  %v3 = shl i64 %x4, 9
  %v4 = shl i64 %x5, 9
  %v5 = add nsw i64 %v1, %v3
  %v6 = add nsw i64 %v0, %v2
  %v7 = add i64 %x0, %v5
  %v8 = add i64 %v6, %v7
  %v9 = add i64 %v8, %v4
  ret i64 %v9
}

define i64 @f188(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 3
  %v1 = shl i64 %x2, 7
  %v2 = shl i64 %x3, 7
  %v3 = shl i64 %x4, 2
  %v4 = add i64 %v3, %v2
  %v5 = sub i64 %v4, %v0
  %v6 = sub i64 %v5, %v1
  %v7 = add i64 %v6, %x0
  ret i64 %v7
}

define i32 @f189(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 7
  %v1 = shl i32 %x2, 10
  %v2 = shl i32 %x3, 9
  %v3 = add i32 %x0, %v2
  %v4 = add i32 %v0, %v1
  %v5 = sub i32 %v3, %v4
  ret i32 %v5
}

define i32 @f190(i32 %x0, i32 %x1, i32 %x2, i32 %x3) {
  %v0 = shl i32 %x1, 5
  %v1 = shl i32 %x2, 6
  %v2 = shl i32 %x3, 9
  %v3 = sub i32 %v0, %v1
  %v4 = add i32 %v2, %v3
  %v5 = sub i32 %x0, %v4
  ret i32 %v5
}

define i64 @f191(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 5
  %v3 = add i64 %x0, %v0
  %v4 = add i64 %v2, %v1
  %v5 = add i64 %v3, %v4
  ret i64 %v5
}

define i64 @f192(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 2
  %v1 = shl i64 %x2, 5
  %v2 = shl i64 %x3, 6
  %v3 = sub i64 %v2, %x0
  %v4 = add i64 %v1, %v0
  %v5 = sub i64 %v3, %v4
  ret i64 %v5
}

define i64 @f193(i64 %x0, i64 %x1, i64 %x2) {
  %v0 = mul i64 %x1, 5
  %v1 = shl i64 %x2, 7
  %v2 = add i64 %v1, %v0
  %v3 = add i64 %x0, %v2
  ret i64 %v3
}

define i64 @f194(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 9
  %v2 = shl i64 %x3, 4
  %v3 = shl i64 %x4, 4
  %v4 = add i64 %v1, %v2
  %v5 = sub i64 %v3, %v4
  %v6 = add nsw i64 %x0, %v5
  %v7 = add nsw i64 %v6, %v0
  ret i64 %v7
}

define i64 @f195(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 5
  %v1 = shl i64 %x2, 2
  %v2 = shl i64 %x3, 3
  %v3 = shl i64 %x4, 2
  %v4 = add nsw i64 %v2, %v0
  %v5 = sub i64 %v3, %v4
  %v6 = add nsw i64 %x0, %v1
  %v7 = add i64 %v6, %v5
  ret i64 %v7
}

define i64 @f196(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 2
  %v1 = mul i64 %x2, 72
  %v2 = shl i64 %x3, 5
  %v3 = add nsw i64 %v1, %v0
  %v4 = add i64 %v2, %v3
  %v5 = add i64 %x0, %v4
  ret i64 %v5
}

define i64 @f197(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 4
  %v2 = shl i64 %x3, 9
  %v3 = sub i64 %x0, %v1
  %v4 = add i64 %v3, %v0
  %v5 = sub i64 %v4, %v2
  ret i64 %v5
}

define i64 @f198(i64 %x0, i64 %x1, i64 %x2, i64 %x3) {
  %v0 = shl i64 %x1, 7
  %v1 = shl i64 %x2, 6
  %v2 = shl i64 %x3, 10
  %v3 = add nsw i64 %v1, %v0
  %v4 = add i64 %v2, %v3
  %v5 = add i64 %v4, %x0
  ret i64 %v5
}

define i64 @f199(i64 %x0, i64 %x1, i64 %x2, i64 %x3, i64 %x4) {
  %v0 = shl i64 %x1, 6
  %v1 = shl i64 %x2, 4
  %v2 = mul i64 %x3, 20
  %v3 = mul i64 %x4, 24
  %v4 = add nsw i64 %v0, %x0
  %v5 = add i64 %v2, %v3
  %v6 = add i64 %v1, %v4
  %v7 = add i64 %v5, %v6
  ret i64 %v7
}
