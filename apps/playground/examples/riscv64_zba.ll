; A sum of shifted terms becomes a chain of shift-adds. See the Instructions tab.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define i64 @offset(i64 %base, i64 %plane, i64 %row, i64 %column) {
  %planes = shl i64 %plane, 7
  %start = add i64 %base, %planes
  %columns = shl i64 %column, 2
  %part = add i64 %start, %columns
  %rows = shl i64 %row, 4
  %offset = add i64 %part, %rows
  ret i64 %offset
}
