; Right: not proved for LLVM 14 (typed pointers), where an undef mask lane gives undef and lane 1 of %x may be poison.
define <2 x i8> @src(<2 x i8> %x, i8* %p) {
  %r = shufflevector <2 x i8> %x, <2 x i8> undef, <2 x i32> <i32 0, i32 undef>
  ret <2 x i8> %r
}
define <2 x i8> @tgt(<2 x i8> %x, i8* %p) {
  ret <2 x i8> %x
}
