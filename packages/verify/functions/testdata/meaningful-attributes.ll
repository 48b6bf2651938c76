; Right: none proved (docs: an attribute with a meaning is undecided).
define zeroext i8 @src_ext(i8 %x) { ret i8 %x }
define signext i8 @tgt_ext(i8 %x) { ret i8 %x }
define i32 @src_ext2(i8 %x) { %r = zext i8 %x to i32
 ret i32 %r }
define i32 @tgt_ext2(i8 zeroext %x) { %r = zext i8 %x to i32
 ret i32 %r }
define i32 @src_cc(i32 %x) { ret i32 %x }
define win64cc i32 @tgt_cc(i32 %x) { ret i32 %x }
define i8 @src_nc(i8 %x) { %r = add nsw i8 %x, 1
 ret i8 %r }
define i8 @tgt_nc(i8 %x) nocreateundeforpoison { %r = add nsw i8 %x, 1
 ret i8 %r }
