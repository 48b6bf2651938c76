; Four loops on pixels and samples, from clang -O2. Pick one from the list.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define void @halve(ptr noalias %o, ptr noalias %p) #0 {
entry:
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %i.013 = phi i64 [ 0, %entry ], [ %inc, %for.body ]
  %mul = shl nuw nsw i64 %i.013, 1
  %arrayidx = getelementptr inbounds nuw i8, ptr %p, i64 %mul
  %0 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %0 to i16
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 1
  %1 = load i8, ptr %arrayidx2, align 1
  %conv3 = zext i8 %1 to i16
  %add4 = add nuw nsw i16 %conv, 1
  %add5 = add nuw nsw i16 %add4, %conv3
  %shr = lshr i16 %add5, 1
  %conv6 = trunc nuw i16 %shr to i8
  %arrayidx7 = getelementptr inbounds nuw i8, ptr %o, i64 %i.013
  store i8 %conv6, ptr %arrayidx7, align 1
  %inc = add nuw nsw i64 %i.013, 1
  %exitcond.not = icmp eq i64 %inc, 1024
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

define void @red(ptr noalias %r, ptr noalias %y, ptr noalias %v) #0 {
entry:
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %i.010 = phi i64 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %y, i64 %i.010
  %0 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %0 to i32
  %mul = mul nuw nsw i32 %conv, 298
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %v, i64 %i.010
  %1 = load i8, ptr %arrayidx1, align 1
  %conv2 = zext i8 %1 to i32
  %mul3 = mul nuw nsw i32 %conv2, 409
  %add = add nsw i32 %mul, -56992
  %sub = add nsw i32 %add, %mul3
  %shr = ashr i32 %sub, 8
  %2 = call i32 @llvm.smax.i32(i32 %shr, i32 0)
  %3 = call i32 @llvm.umin.i32(i32 %2, i32 255)
  %conv4 = trunc nuw i32 %3 to i8
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %r, i64 %i.010
  store i8 %conv4, ptr %arrayidx5, align 1
  %inc = add nuw nsw i64 %i.010, 1
  %exitcond.not = icmp eq i64 %inc, 1024
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

define void @narrow(ptr noalias %o, ptr noalias %p) #0 {
entry:
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %i.05 = phi i64 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %p, i64 %i.05
  %0 = load i32, ptr %arrayidx, align 4
  %shr = ashr i32 %0, 8
  %1 = call i32 @llvm.smax.i32(i32 %shr, i32 -32768)
  %cond5.i = call i32 @llvm.smin.i32(i32 %1, i32 32767)
  %conv = trunc nsw i32 %cond5.i to i16
  %arrayidx1 = getelementptr inbounds nuw i16, ptr %o, i64 %i.05
  store i16 %conv, ptr %arrayidx1, align 2
  %inc = add nuw nsw i64 %i.05, 1
  %exitcond.not = icmp eq i64 %inc, 1024
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

define void @contrast(ptr noalias %out, ptr noalias %in, i64 %n) #0 {
entry:
  br label %for.body

for.cond.cleanup:
  ret void

for.body:
  %i.06 = phi i64 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %in, i64 %i.06
  %0 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %0 to i32
  %1 = mul nuw nsw i32 %conv, 298
  %mul = add nsw i32 %1, -4768
  %shr = ashr i32 %mul, 8
  %2 = call i32 @llvm.smax.i32(i32 %shr, i32 0)
  %3 = call i32 @llvm.umin.i32(i32 %2, i32 255)
  %conv1 = trunc nuw i32 %3 to i8
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %out, i64 %i.06
  store i8 %conv1, ptr %arrayidx2, align 1
  %inc = add nuw nsw i64 %i.06, 1
  %exitcond.not = icmp eq i64 %inc, 1024
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)

attributes #0 = { "target-features"="+m,+a,+f,+d,+c,+zba" }
