; Right: dagfold verify THIS constants.after.ll proves nothing (@big and @padded give 1 against 2, @pointer @a against @b, @tbaa gains UB).
target datalayout = "e-m:e-i64:64-i128:128-n8:16:32:64-S128"
@t = constant { i32, [600 x i8] } { i32 1, [600 x i8] zeroinitializer }
@a = global i32 0
@b = global i32 0
@pt = constant ptr @a
@pad = constant { i8, i32 } { i8 0, i32 1 }
define i32 @big() {
  %r = load i32, ptr @t
  ret i32 %r
}
define ptr @pointer() {
  %r = load ptr, ptr @pt
  ret ptr %r
}
define i32 @padded() {
  %p = getelementptr i8, ptr @pad, i64 4
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tbaa(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !3
  store i32 2, ptr %q, !tbaa !4
  %r = load i32, ptr %p, !tbaa !3
  ret i32 %r
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"other", !1, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
