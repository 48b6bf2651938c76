define i64 @sum(i64 %a, i64 %b) {
  %left = add i64 %a, 3
  %right = add i64 %b, 6
  %sum = add nsw i64 %left, %right
  ret i64 %sum
}
