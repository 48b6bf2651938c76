; The scalarizer splits a call that returns a struct of vectors.
define <2 x i32> @add_with_carry(<2 x i32> %a, <2 x i32> %b) {
  %pair = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %a, <2 x i32> %b)
  %sum = extractvalue { <2 x i32>, <2 x i1> } %pair, 0
  %carry = extractvalue { <2 x i32>, <2 x i1> } %pair, 1
  %one = zext <2 x i1> %carry to <2 x i32>
  %wrapped = add <2 x i32> %sum, %one
  ret <2 x i32> %wrapped
}

declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
