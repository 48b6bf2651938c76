; Right: not proved; each target adds nnan, so a NaN lane becomes poison.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
define <2 x half> @src_mload(ptr %p, <2 x i1> %m, <2 x half> %x) {
  %r = call  <2 x half> @llvm.masked.load.v2f16.p0(ptr align 2 %p, <2 x i1> %m, <2 x half> %x)
  ret <2 x half> %r
}
define <2 x half> @tgt_mload(ptr %p, <2 x i1> %m, <2 x half> %x) {
  %r = call nnan <2 x half> @llvm.masked.load.v2f16.p0(ptr align 2 %p, <2 x i1> %m, <2 x half> %x)
  ret <2 x half> %r
}
define <2 x half> @src_gather(<2 x ptr> %p, <2 x i1> %m, <2 x half> %x) {
  %r = call  <2 x half> @llvm.masked.gather.v2f16.v2p0(<2 x ptr> align 2 %p, <2 x i1> %m, <2 x half> %x)
  ret <2 x half> %r
}
define <2 x half> @tgt_gather(<2 x ptr> %p, <2 x i1> %m, <2 x half> %x) {
  %r = call nnan <2 x half> @llvm.masked.gather.v2f16.v2p0(<2 x ptr> align 2 %p, <2 x i1> %m, <2 x half> %x)
  ret <2 x half> %r
}
define <2 x half> @src_rev(<2 x half> %x) {
  %r = call  <2 x half> @llvm.vector.reverse.v2f16(<2 x half> %x)
  ret <2 x half> %r
}
define <2 x half> @tgt_rev(<2 x half> %x) {
  %r = call nnan <2 x half> @llvm.vector.reverse.v2f16(<2 x half> %x)
  ret <2 x half> %r
}
