; Constants meet at the root, and what cancels goes.
define i32 @total(i32 %price, i32 %tax, i8 %count) {
  %fee = add i32 %price, 3
  %duty = add i32 %tax, 6
  %sum = add nsw i32 %fee, %duty
  %wide = zext i8 %count to i32
  %low = and i32 %wide, 255
  %scaled = mul i32 %low, 8
  %total = xor i32 %sum, %scaled
  ret i32 %total
}
