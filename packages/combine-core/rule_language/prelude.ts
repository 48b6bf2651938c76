/** The sets and definitions that every rule file starts with. docs/rule_language.md lists them. */
export const prelude = `
set equality = eq ne
set unsigned_order = ult ule ugt uge
set signed_order = slt sle sgt sge
set order = unsigned_order signed_order
set predicates = equality order
set strict_order = ult ugt slt sgt
set less = ult ule slt sle
set float_predicates = oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge
set additions = add {or disjoint}
set bitwise = and or xor
set shifts = shl lshr ashr
set minmax = umin umax smin smax
set extensions = zext sext
set roundings = floor ceil ftrunc rint nearbyint round roundeven
set reductions = vector.reduce.add/add vector.reduce.mul/mul vector.reduce.and/and vector.reduce.or/or
  vector.reduce.xor/xor vector.reduce.umin/umin vector.reduce.umax/umax vector.reduce.smin/smin vector.reduce.smax/smax

let not(x) = (xor x, -1)
let neg(x) = (sub 0, x)
let logical_and(a, b) = (select a, b, false)
let logical_or(a, b) = (select a, true, b)
let sign_mask(x) = (ashr x, WIDTH - 1)
let sign_bit(x) = (lshr x, WIDTH - 1)
let rotl(x, n) = (fshl x, x, n)
let rotr(x, n) = (fshr x, x, n)

let uadd_overflows(a, b) = (extractvalue (uadd.with.overflow a, b), 1)
let sadd_overflows(a, b) = (extractvalue (sadd.with.overflow a, b), 1)
let usub_overflows(a, b) = (extractvalue (usub.with.overflow a, b), 1)
let ssub_overflows(a, b) = (extractvalue (ssub.with.overflow a, b), 1)
let umul_overflows(a, b) = (extractvalue (umul.with.overflow a, b), 1)
let smul_overflows(a, b) = (extractvalue (smul.with.overflow a, b), 1)

let UMAX = -1
let SMAX = ~SMIN
let log2(c) = WIDTH - 1 - ctlz(c)
let low_bits(n) = ~(-1 << n)
let high_bits(n) = ~(-1 >>u n)
let is_mask(c) = c & (c + 1) == 0
let is_subset(a, b) = a & ~b == 0
let fits_unsigned(c, type) = zext(trunc:type(c)) == c
let fits_signed(c, type) = sext(trunc:type(c)) == c

let is_nan(c) = fcmp(uno, c, c)
let is_normal(c) = is.fpclass(c, 0x108)
let has_exact_inverse(c) = is_normal(c) && is_normal(1.0 / c) && bitcast(fabs(c)) & ~bitcast(fabs(c) * INF) == 0

let may_be_set(x) = ~zeros(x)
let well_defined(x) = not_undef(x) && not_poison(x)

let LITTLE_ENDIAN = !BIG_ENDIAN
let has_poison(m) = any(m, is_poison(m))
let is_identity(m) = all(m == LANE)
let is_reverse(m) = all(m == lanes(m) - 1 - LANE)
let is_blend(m) = all(m == LANE || m == LANE + lanes(m))
let is_permutation(m) = no_repeats(m) && all(!is_poison(m) && m < lanes(m))
`;
