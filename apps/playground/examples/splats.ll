; Two splats of the same lane are multiplied first, and splatted once.
define <4 x i32> @scale(<4 x i32> %a, <4 x i32> %b, <4 x i32> %v) {
  %all.a = shufflevector <4 x i32> %a, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %all.b = shufflevector <4 x i32> %b, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %once = mul <4 x i32> %v, %all.a
  %twice = mul <4 x i32> %once, %all.b
  ret <4 x i32> %twice
}
