; Right: not proved; the target changes the provenance of the pointer in @g.
@g = global ptr null
define void @src_prov2(ptr noundef %p) {
  %a = load ptr, ptr @g, !noundef !{}
  ret void
}
define void @tgt_prov2(ptr noundef %p) {
  %a = load ptr, ptr @g, !noundef !{}
  %c = icmp eq ptr %a, %p
  %s = select i1 %c, ptr %p, ptr %a
  store ptr %s, ptr @g
  ret void
}
