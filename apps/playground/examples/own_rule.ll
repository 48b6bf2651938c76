; The rule below fires on this function. Press Prove, then break the rule.
define i16 @twice_shared(i16 %a, i16 %b) {
  %either = or i16 %a, %b
  %times5 = mul i16 %either, 5
  %both = and i16 %a, %b
  %times5.too = mul i16 %both, 5
  %sum = add i16 %times5, %times5.too
  ret i16 %sum
}
