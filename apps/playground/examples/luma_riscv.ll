; What clang -O2 makes of this loop. Edit it, step through the
; rewrites below, or compare the two under Instructions.
;   y[i] = (66*p[4*i] + 129*p[4*i+1] + 25*p[4*i+2] + 4224) >> 8
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define void @luma(ptr noalias %y, ptr noalias %p) #0 {
entry:
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %i.023 = phi i64 [ 0, %entry ], [ %inc, %for.body ]
  %mul = shl nuw nsw i64 %i.023, 2
  %arrayidx = getelementptr inbounds nuw i8, ptr %p, i64 %mul
  %0 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %0 to i16
  %mul1 = mul nuw nsw i16 %conv, 66
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 1
  %1 = load i8, ptr %arrayidx3, align 1
  %conv4 = zext i8 %1 to i16
  %mul5 = mul nuw i16 %conv4, 129
  %arrayidx9 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 2
  %2 = load i8, ptr %arrayidx9, align 1
  %conv10 = zext i8 %2 to i16
  %mul11 = mul nuw nsw i16 %conv10, 25
  %add6 = add nuw nsw i16 %mul1, 4224
  %add12 = add nuw i16 %add6, %mul5
  %add13 = add nuw i16 %add12, %mul11
  %shr = lshr i16 %add13, 8
  %conv14 = trunc nuw i16 %shr to i8
  %arrayidx15 = getelementptr inbounds nuw i8, ptr %y, i64 %i.023
  store i8 %conv14, ptr %arrayidx15, align 1
  %inc = add nuw nsw i64 %i.023, 1
  %exitcond.not = icmp eq i64 %inc, 1024
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

attributes #0 = { "target-features"="+m,+a,+f,+d,+c,+zba" }
