; ModuleID = '<stdin>'
source_filename = "<stdin>"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv8.1m.main-unknown-none-eabihf"

define <8 x i16> @f0(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v3
}

define <4 x i32> @f1(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v1, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v2, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v4
}

define <16 x i8> @f2(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  ret <16 x i8> %v0
}

define <8 x i16> @f3(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v1
}

define <16 x i8> @f4(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v0
}

define <4 x i32> @f5(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  ret <4 x i32> %v1
}

define <4 x i32> @f6(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v0, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v4
}

define <4 x i32> @f7(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v0
}

define <4 x i32> @f8(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v4
}

define <8 x i16> @f9(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v1
}

define <8 x i16> @f10(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  ret <8 x i16> %v2
}

define <8 x i16> @f11(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  ret <8 x i16> %v3
}

define <8 x i16> @f12(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v3
}

define <16 x i8> @f13(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>
  ret <16 x i8> %v3
}

define <16 x i8> @f14(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v1
}

define <4 x i32> @f15(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v2
}

define <8 x i16> @f16(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v4
}

define <16 x i8> @f17(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v0, <16 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>
  ret <16 x i8> %v4
}

define <8 x i16> @f18(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <8 x i16> @f19(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v4
}

define <16 x i8> @f20(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v1, <16 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %b, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v4
}

define <8 x i16> @f21(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v3
}

define <8 x i16> @f22(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  ret <8 x i16> %v1
}

define <4 x i32> @f23(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v1
}

define <8 x i16> @f24(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v1
}

define <16 x i8> @f25(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %b, <16 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v1, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  ret <16 x i8> %v4
}

define <8 x i16> @f26(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v1, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v4
}

define <4 x i32> @f27(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v1
}

define <8 x i16> @f28(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x i16> %v1
}

define <16 x i8> @f29(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v1
}

define <4 x i32> @f30(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v0, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i32> %v4
}

define <16 x i8> @f31(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v1
}

define <4 x i32> @f32(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v1, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v0, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i32> %v4
}

define <16 x i8> @f33(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  ret <16 x i8> %v0
}

define <8 x i16> @f34(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v3, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  ret <8 x i16> %v4
}

define <16 x i8> @f35(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <4 x i32> @f36(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v0
}

define <16 x i8> @f37(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v3
}

define <4 x i32> @f38(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i32> %v2
}

define <4 x i32> @f39(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v0
}

define <4 x i32> @f40(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v0
}

define <8 x i16> @f41(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v1
}

define <16 x i8> @f42(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v2, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  ret <16 x i8> %v4
}

define <16 x i8> @f43(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v3
}

define <4 x i32> @f44(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <16 x i8> @f45(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v2
}

define <4 x i32> @f46(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v0
}

define <4 x i32> @f47(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v0
}

define <8 x i16> @f48(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v4
}

define <8 x i16> @f49(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v2, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  ret <8 x i16> %v4
}

define <16 x i8> @f50(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20>
  ret <16 x i8> %v2
}

define <16 x i8> @f51(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  ret <16 x i8> %v2
}

define <16 x i8> @f52(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v1
}

define <16 x i8> @f53(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v4
}

define <16 x i8> @f54(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20>
  ret <16 x i8> %v2
}

define <4 x i32> @f55(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v2, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i32> %v4
}

define <4 x i32> @f56(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v1
}

define <4 x i32> @f57(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @f58(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @f59(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v4
}

define <4 x i32> @f60(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i32> %v4
}

define <8 x i16> @f61(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v1
}

define <8 x i16> @f62(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  ret <8 x i16> %v3
}

define <16 x i8> @f63(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v0
}

define <8 x i16> @f64(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v0, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v4
}

define <4 x i32> @f65(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <16 x i8> @f66(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <4 x i32> @f67(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v2
}

define <16 x i8> @f68(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v1, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v0, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v4
}

define <4 x i32> @f69(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  ret <4 x i32> %v0
}

define <8 x i16> @f70(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  ret <8 x i16> %v0
}

define <8 x i16> @f71(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v0, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v4
}

define <8 x i16> @f72(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v0
}

define <16 x i8> @f73(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  ret <16 x i8> %v2
}

define <4 x i32> @f74(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %a, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v2, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v4
}

define <4 x i32> @f75(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v0
}

define <16 x i8> @f76(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v1, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v0, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v4
}

define <8 x i16> @f77(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <8 x i16> @f78(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  ret <8 x i16> %v3
}

define <8 x i16> @f79(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  ret <8 x i16> %v1
}

define <4 x i32> @f80(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v1
}

define <4 x i32> @f81(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <8 x i16> @f82(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v3
}

define <16 x i8> @f83(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  ret <16 x i8> %v3
}

define <4 x i32> @f84(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v3
}

define <16 x i8> @f85(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  ret <16 x i8> %v2
}

define <4 x i32> @f86(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  ret <4 x i32> %v2
}

define <16 x i8> @f87(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v0, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %v4
}

define <4 x i32> @f88(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <4 x i32> @f89(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v0
}

define <4 x i32> @f90(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %a, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i32> %v3
}

define <4 x i32> @f91(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v0
}

define <4 x i32> @f92(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  ret <4 x i32> %v4
}

define <8 x i16> @f93(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v1
}

define <4 x i32> @f94(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i32> %v0
}

define <16 x i8> @f95(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  ret <16 x i8> %v1
}

define <8 x i16> @f96(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i16> %v3
}

define <8 x i16> @f97(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v0
}

define <16 x i8> @f98(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v1, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v4
}

define <8 x i16> @f99(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v1
}

define <16 x i8> @f100(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <4 x i32> @f101(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v3
}

define <4 x i32> @f102(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v3
}

define <8 x i16> @f103(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v0
}

define <8 x i16> @f104(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  ret <8 x i16> %v1
}

define <8 x i16> @f105(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v2
}

define <16 x i8> @f106(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  ret <16 x i8> %v1
}

define <4 x i32> @f107(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v2
}

define <4 x i32> @f108(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i32> %v3
}

define <16 x i8> @f109(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v2
}

define <8 x i16> @f110(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v0, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i16> %v3
}

define <16 x i8> @f111(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <16 x i8> @f112(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %v0
}

define <16 x i8> @f113(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  ret <16 x i8> %v2
}

define <16 x i8> @f114(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20>
  ret <16 x i8> %v1
}

define <16 x i8> @f115(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v1
}

define <8 x i16> @f116(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v2
}

define <4 x i32> @f117(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  ret <4 x i32> %v0
}

define <8 x i16> @f118(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  ret <8 x i16> %v0
}

define <8 x i16> @f119(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v1
}

define <8 x i16> @f120(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <8 x i16> %v4
}

define <4 x i32> @f121(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v0
}

define <8 x i16> @f122(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v3, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  ret <8 x i16> %v4
}

define <4 x i32> @f123(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v2, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v3
}

define <16 x i8> @f124(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25>
  ret <16 x i8> %v3
}

define <8 x i16> @f125(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <8 x i16> @f126(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v2
}

define <16 x i8> @f127(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  ret <16 x i8> %v1
}

define <4 x i32> @f128(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v4
}

define <4 x i32> @f129(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v3
}

define <8 x i16> @f130(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v0
}

define <16 x i8> @f131(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  ret <16 x i8> %v4
}

define <8 x i16> @f132(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v4
}

define <4 x i32> @f133(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v2
}

define <16 x i8> @f134(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %v1
}

define <8 x i16> @f135(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v1, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  ret <8 x i16> %v4
}

define <4 x i32> @f136(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %a, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i32> %v2
}

define <4 x i32> @f137(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  ret <4 x i32> %v1
}

define <4 x i32> @f138(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @f139(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <8 x i16> @f140(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v1
}

define <8 x i16> @f141(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  ret <8 x i16> %v2
}

define <8 x i16> @f142(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x i16> %v0
}

define <4 x i32> @f143(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v3
}

define <4 x i32> @f144(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i32> %v0
}

define <8 x i16> @f145(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <8 x i16> @f146(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  ret <8 x i16> %v2
}

define <16 x i8> @f147(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <8 x i16> @f148(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v0, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v3
}

define <16 x i8> @f149(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v2
}

define <8 x i16> @f150(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  ret <8 x i16> %v1
}

define <8 x i16> @f151(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  ret <8 x i16> %v3
}

define <4 x i32> @f152(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v0
}

define <8 x i16> @f153(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %a, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  ret <8 x i16> %v4
}

define <16 x i8> @f154(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %b, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v4
}

define <8 x i16> @f155(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v0
}

define <4 x i32> @f156(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v1
}

define <16 x i8> @f157(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <16 x i8> %v1
}

define <4 x i32> @f158(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %a, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v4
}

define <4 x i32> @f159(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %a, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v2, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v3
}

define <8 x i16> @f160(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  ret <8 x i16> %v3
}

define <4 x i32> @f161(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i32> %v2
}

define <4 x i32> @f162(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v1, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v4
}

define <16 x i8> @f163(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v2
}

define <4 x i32> @f164(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <8 x i16> @f165(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v0, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v1, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i16> %v4
}

define <4 x i32> @f166(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v1
}

define <16 x i8> @f167(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  ret <16 x i8> %v2
}

define <8 x i16> @f168(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v2, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v2, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i16> %v4
}

define <8 x i16> @f169(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %v0, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v4
}

define <4 x i32> @f170(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <8 x i16> @f171(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  ret <8 x i16> %v1
}

define <4 x i32> @f172(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %v1
}

define <8 x i16> @f173(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  ret <8 x i16> %v2
}

define <4 x i32> @f174(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  ret <4 x i32> %v0
}

define <16 x i8> @f175(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v2
}

define <4 x i32> @f176(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %a, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  ret <4 x i32> %v2
}

define <16 x i8> @f177(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v0
}

define <8 x i16> @f178(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v0
}

define <8 x i16> @f179(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  ret <8 x i16> %v0
}

define <16 x i8> @f180(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v0, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %a, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  ret <16 x i8> %v3
}

define <8 x i16> @f181(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  ret <8 x i16> %v1
}

define <4 x i32> @f182(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v0
}

define <4 x i32> @f183(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %b, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %v2, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i32> %v3
}

define <8 x i16> @f184(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 1, i32 9, i32 3, i32 11, i32 5, i32 13, i32 7, i32 15>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %v0, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v0, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <8 x i16> @f185(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %a, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i16> %v3
}

define <8 x i16> @f186(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %a, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i16> %v3
}

define <16 x i8> @f187(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %a, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %a, <16 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %a, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  ret <16 x i8> %v4
}

define <4 x i32> @f188(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %a, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i32> %v2
}

define <16 x i8> @f189(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %b, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %v1, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v2, <16 x i32> <i32 1, i32 17, i32 3, i32 19, i32 5, i32 21, i32 7, i32 23, i32 9, i32 25, i32 11, i32 27, i32 13, i32 29, i32 15, i32 31>
  %v4 = shufflevector <16 x i8> %v3, <16 x i8> %v2, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %v4
}

define <4 x i32> @f190(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %a, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i32> %v2
}

define <4 x i32> @f191(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %b, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i32> %v0
}

define <4 x i32> @f192(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v0, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v3
}

define <8 x i16> @f193(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %a, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  ret <8 x i16> %v0
}

define <16 x i8> @f194(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24>
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> %a, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  %v3 = shufflevector <16 x i8> %v2, <16 x i8> %v0, <16 x i32> <i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  ret <16 x i8> %v3
}

define <8 x i16> @f195(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %b, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %a, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v4 = shufflevector <8 x i16> %v3, <8 x i16> %a, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  ret <8 x i16> %v4
}

define <8 x i16> @f196(<8 x i16> %a, <8 x i16> %b) {
  %v0 = shufflevector <8 x i16> %b, <8 x i16> %b, <8 x i32> <i32 8, i32 1, i32 10, i32 3, i32 12, i32 5, i32 14, i32 7>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v2 = shufflevector <8 x i16> %v1, <8 x i16> %v1, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v3 = shufflevector <8 x i16> %v2, <8 x i16> %v1, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x i16> %v3
}

define <16 x i8> @f197(<16 x i8> %a, <16 x i8> %b) {
  %v0 = shufflevector <16 x i8> %b, <16 x i8> %a, <16 x i32> <i32 16, i32 1, i32 18, i32 3, i32 20, i32 5, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 13, i32 30, i32 15>
  %v1 = shufflevector <16 x i8> %v0, <16 x i8> %v0, <16 x i32> <i32 0, i32 16, i32 2, i32 18, i32 4, i32 20, i32 6, i32 22, i32 8, i32 24, i32 10, i32 26, i32 12, i32 28, i32 14, i32 30>
  ret <16 x i8> %v1
}

define <4 x i32> @f198(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> %v1, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> %v1, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  ret <4 x i32> %v4
}

define <4 x i32> @f199(<4 x i32> %a, <4 x i32> %b) {
  %v0 = shufflevector <4 x i32> %b, <4 x i32> %a, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v0, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}
