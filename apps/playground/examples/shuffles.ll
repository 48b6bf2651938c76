; Shuffles over two sources become one, at any depth.
; Select a shuffle in the graph to see its lanes.
define <4 x i32> @weave(<4 x i32> %x, <4 x i32> %y) {
  %low = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %high = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %mixed = shufflevector <4 x i32> %low, <4 x i32> %high, <4 x i32> <i32 7, i32 0, i32 5, i32 2>
  %turned = shufflevector <4 x i32> %mixed, <4 x i32> %x, <4 x i32> <i32 3, i32 2, i32 6, i32 0>
  ret <4 x i32> %turned
}
