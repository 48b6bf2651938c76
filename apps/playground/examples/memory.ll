; A stored value is forwarded, and the branch decides a later compare.
target datalayout = "e-i64:64"

define i32 @clamp(ptr %slot, i32 %x) {
entry:
  store i32 0, ptr %slot
  store i32 %x, ptr %slot
  %small = icmp ult i32 %x, 100
  br i1 %small, label %keep, label %cap

keep:
  %again = load i32, ptr %slot
  %fits = icmp ult i32 %again, 256
  %kept = select i1 %fits, i32 %again, i32 255
  ret i32 %kept

cap:
  ret i32 100
}
