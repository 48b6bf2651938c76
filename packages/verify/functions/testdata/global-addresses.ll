; Right: neither proved. Bit 0 of a Thumb function pointer is 1 (Fi8), and an absolute symbol may be 0.
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv8.1m.main-none-eabi"
define void @fn() align 4 { ret void }
@abs = external global i8, !absolute_symbol !0
define i32 @src_thumb() {
  %a = ptrtoint ptr @fn to i32
  %b = and i32 %a, 1
  ret i32 %b
}
define i32 @tgt_thumb() { ret i32 0 }
define i1 @src_abs() {
  %c = icmp eq ptr @abs, null
  ret i1 %c
}
define i1 @tgt_abs() { ret i1 false }
!0 = !{i32 0, i32 256}
