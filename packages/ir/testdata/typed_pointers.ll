; What LLVM 14 writes: typed pointers, old attributes, debug intrinsics and an alignment operand.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

%struct.node = type { i32, %struct.node* }

@head = global %struct.node zeroinitializer, align 8

define i32 @walk(%struct.node* nocapture readonly %0, i32 (i8*)* %1, <4 x i1> %2) !dbg !3 {
  %4 = alloca [4 x i32], align 16
  %5 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 1
  %6 = load %struct.node*, %struct.node** %5, align 8, !dbg !5
  call void @llvm.dbg.value(metadata %struct.node* %6, metadata !4, metadata !DIExpression()), !dbg !5
  %7 = icmp eq %struct.node* %6, null
  br i1 %7, label %13, label %8

8:                                                ; preds = %3
  %9 = bitcast [4 x i32]* %4 to <4 x i32>*
  %10 = call <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>* %9, i32 16, <4 x i1> %2, <4 x i32> <i32 1, i32 1, i32 1, i32 1>)
  %11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %10)
  %12 = call i32 %1(i8* bitcast (%struct.node* @head to i8*)) #1
  br label %13

13:                                               ; preds = %8, %3
  %14 = phi i32 [ 0, %3 ], [ %11, %8 ]
  ret i32 %14
}

define <vscale x 2 x i8> @scalable(<vscale x 2 x i8> %x) {
  %sum = add <vscale x 2 x i8> %x, shufflevector (<vscale x 2 x i8> insertelement (<vscale x 2 x i8> poison, i8 3, i32 0), <vscale x 2 x i8> poison, <vscale x 2 x i32> zeroinitializer)
  ret <vscale x 2 x i8> %sum
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
declare <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>*, i32 immarg, <4 x i1>, <4 x i32>) #0
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)

attributes #0 = { argmemonly nounwind readonly willreturn }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "walk.c", directory: "")
!3 = distinct !DISubprogram(name: "walk", scope: !2, file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "next", scope: !3)
!5 = !DILocation(line: 2, scope: !3)
