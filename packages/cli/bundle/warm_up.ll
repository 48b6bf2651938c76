; The build combines this file once, to put the code that a typical input needs into the code cache.
source_filename = "warm_up.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

%struct.point = type { i32, float }

@name = private unnamed_addr constant [3 x i8] c"%d\00", align 1

define dso_local signext i32 @sum(ptr noundef readonly captures(none) %0, i32 noundef %1, <4 x float> %2) #0 {
  %4 = alloca %struct.point, align 4
  switch i32 %1, label %5 [
    i32 0, label %17
  ]

5:
  %6 = phi i32 [ 0, %3 ], [ %12, %5 ]
  %7 = zext nneg i32 %6 to i64
  %8 = getelementptr inbounds nuw %struct.point, ptr %0, i64 %7
  %9 = load i32, ptr %8, align 4, !tbaa !0
  %10 = tail call i32 @llvm.smax.i32(i32 %9, i32 1)
  %11 = add nsw i32 %10, 1
  %12 = add i32 %11, 2
  %13 = shufflevector <4 x float> %2, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %14 = fadd <4 x float> %13, splat (float 1.000000e+00)
  store <4 x float> %14, ptr %0, align 4
  %15 = call i32 (ptr, ...) @printf(ptr noundef nonnull @name, ptr %4) #1
  %16 = icmp slt i32 %12, %15
  br i1 %16, label %5, label %17

17:
  %18 = icmp eq ptr %0, null
  %19 = select i1 %18, i32 %1, i32 -1
  ret i32 %19
}

declare i32 @printf(ptr noundef, ...) #1
declare i32 @llvm.smax.i32(i32, i32)

attributes #0 = { nounwind memory(readwrite) "target-cpu"="generic-rv64" "target-features"="+64bit,+m,+zba" }
attributes #1 = { nounwind }

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"Simple C/C++ TBAA"}
