; A blend of lanes is one predicated select, not a move for each. See the Instructions tab.
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv8.1m.main-unknown-none-eabihf"

define <16 x i8> @blend(<16 x i8> %a, <16 x i8> %b) {
  %blend = shufflevector <16 x i8> %a, <16 x i8> %b, <16 x i32> <i32 0, i32 17, i32 18, i32 3, i32 20, i32 5, i32 6, i32 23, i32 8, i32 9, i32 26, i32 11, i32 28, i32 29, i32 14, i32 31>
  ret <16 x i8> %blend
}
