; Right: not proved; the target adds reassoc to strict arithmetic.
define float @src_fmf(float %x, float %y) {
  %dead = fmul fast float %x, %x
  %a = fadd float %x, %y
  %b = fsub float %a, %y
  ret float %b
}
define float @tgt_fmf(float %x, float %y) {
  %a = fadd reassoc arcp contract afn float %x, %y
  %b = fsub reassoc arcp contract afn float %a, %y
  ret float %b
}
