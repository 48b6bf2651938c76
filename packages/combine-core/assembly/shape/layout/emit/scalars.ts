// Builds the terms that need no load as scalars, ahead of the loop where they are invariant.
import { isNotPoison, isNotUndef } from "../../../analysis/facts/mod.ts";
import { poisonOf, smallConstant, vectorConstant } from "../../../graph/constants.ts";
import { typeOf, widthOf } from "../../../graph/nodes.ts";
import { bitsOf, integerType, isVector, lanesOf, scalarOf, vectorType } from "../../../graph/types.ts";
import { Node, Op, Type } from "../../../ir.ts";
import { buildPosition, moveTo } from "../../../rewrite/attempt.ts";
import { build, buildBinary, buildCast, buildFreeze, buildResize } from "../../../rewrite/build.ts";
import { buildExtract, buildInsert, buildShuffle, buildSplat } from "../../../rewrite/build_lanes.ts";
import { logicOpOf } from "../plan/forms.ts";
import { isPlainShift } from "../terms/arithmetic.ts";
import { Bundle } from "../terms/bundle.ts";
import { Kind, NONE, Term } from "../terms/term.ts";

function periodOf(terms: Bundle): i32 {
  let period = 1;
  for (let lane = 1; lane < terms.length; lane++)
    while (period <= lane && terms[lane] !== terms[lane % period]) period <<= 1;
  return period;
}

/** Whether 32 bits hold all that the low 32 bits of the term depend on. */
function isShort(term: Term): bool {
  const needsExact =
    term.kind === Kind.Field
      ? term.immediate > 0
      : term.kind === Kind.Clamp ||
        term.kind === Kind.Min ||
        term.kind === Kind.Max ||
        term.kind === Kind.Abs ||
        term.kind === Kind.ShiftRight;
  return (
    !needsExact || (term.x.fitsSigned(32) && (term.kind === Kind.Field || term.y === NONE || term.y.fitsSigned(32)))
  );
}

export class ScalarBuilder {
  /** By a term's number and the width. */
  private readonly built: Map<i32, Node> = new Map<i32, Node>();

  constructor(private readonly preheader: Node) {}

  /** `type` has as many lanes as there are terms. */
  vector(terms: Bundle, type: Type): Node {
    const lane = scalarOf(type);
    const period = periodOf(terms);
    if (period === 1) return buildSplat(type, this.lane(terms[0], lane));
    const lanes = new Array<Node>(terms.length);
    let isConstant = true;
    for (let index = 0; index < lanes.length; index++) {
      lanes[index] = index < period ? this.lane(terms[index], lane) : lanes[index - period];
      isConstant = isConstant && terms[index].kind === Kind.Constant;
    }
    if (isConstant) return vectorConstant(type, lanes);
    let pattern = poisonOf(vectorType(lane, period));
    for (let index = 0; index < period; index++) pattern = buildInsert(pattern, lanes[index], index);
    const mask = new Array<i32>(lanesOf(type));
    for (let index = 0; index < mask.length; index++) mask[index] = index % period;
    return period === mask.length ? pattern : buildShuffle(pattern, 0, mask);
  }

  /** Unless it `mustBeDefined`, a scalar that is used as it stands is not frozen, and so needs no second register. */
  lane(term: Term, type: Type, mustBeDefined: bool = true): Node {
    const bits = bitsOf(type);
    const isPlain = !mustBeDefined && term.kind === Kind.Scalar;
    const here = buildPosition();
    if (term.isInvariant && this.preheader !== 0) moveTo(this.preheader);
    const value = isPlain ? this.leaf(term, integerType(bits), false) : this.value(term, max(32, bits));
    const node = buildCast(Op.BitCast, buildResize(Op.SExt, value, integerType(bits)), type);
    moveTo(here);
    return node;
  }

  /** The low `bits` bits, which are 32 or 64. */
  private value(term: Term, bits: i32): Node {
    const type = integerType(bits);
    if (term.kind === Kind.Constant) return smallConstant(type, term.immediate);
    const key = 2 * term.id + (bits >> 6);
    if (this.built.has(key)) return this.built.get(key);
    const here = buildPosition();
    if (term.isInvariant && this.preheader !== 0) moveTo(this.preheader);
    const node =
      bits === 32 && !isShort(term) ? buildCast(Op.Trunc, this.value(term, 64), type) : this.compute(term, type, bits);
    moveTo(here);
    this.built.set(key, node);
    return node;
  }

  private leaf(term: Term, type: Type, mustBeDefined: bool): Node {
    let node = isVector(typeOf(term.node)) ? buildExtract(term.node, term.position) : term.node;
    if (mustBeDefined && !(isNotPoison(term.node) && isNotUndef(term.node))) node = buildFreeze(node);
    return buildResize(Op.SExt, buildCast(Op.BitCast, node, integerType(widthOf(node))), type);
  }

  private compute(term: Term, type: Type, bits: i32): Node {
    if (term.kind === Kind.Scalar) return this.leaf(term, type, true);
    const x = this.value(term.x, bits);
    if (term.kind === Kind.Abs) return build(Op.Abs, type, x, smallConstant(integerType(1), 0));
    if (term.kind === Kind.Signed) {
      const spare = smallConstant(type, max(0, bits - term.bits));
      return buildBinary(Op.AShr, buildBinary(Op.Shl, x, spare), spare);
    }
    const y = this.value(term.y, bits);
    switch (term.kind) {
      case Kind.Add:
        return buildBinary(Op.Add, x, y);
      case Kind.Sub:
        return buildBinary(Op.Sub, x, y);
      case Kind.Mul:
        return buildBinary(Op.Mul, x, y);
      case Kind.Min:
        return buildBinary(Op.SMin, x, y);
      case Kind.Max:
        return buildBinary(Op.SMax, x, y);
      case Kind.Clamp:
        return buildBinary(Op.SMin, buildBinary(Op.SMax, x, y), this.value(term.z, bits));
      case Kind.ShiftLeft:
      case Kind.ShiftRight:
        return buildBinary(
          term.kind === Kind.ShiftLeft ? Op.Shl : Op.AShr,
          x,
          buildBinary(Op.And, y, smallConstant(type, bits - 1)),
        );
      case Kind.Field: {
        if (term.immediate <= -bits) return smallConstant(type, 0);
        const moved = buildBinary(
          term.immediate < 0 ? Op.Shl : Op.AShr,
          x,
          smallConstant(type, min(abs(term.immediate), bits - 1)),
        );
        return isPlainShift(term) ? moved : buildBinary(Op.And, moved, y);
      }
      default:
        return buildBinary(logicOpOf(term.kind), x, y);
    }
  }
}
