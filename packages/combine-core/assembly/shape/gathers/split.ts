// Splits the linear form of a vector of addresses into what all lanes share and what varies.
import { signedMaxOf, signedMinOf, unsignedMaxOf, unsignedMinOf } from "../../analysis/facts/mod.ts";
import { splatScalar } from "../../analysis/lanes/splat.ts";
import { LinearForm, Scope, Term } from "../../analysis/linear_form.ts";
import { WORD_BITS } from "../../cost/description.ts";
import { addressesOf } from "../../cost/gathers/access.ts";
import { LARGEST_SHIFT } from "../../cost/gathers/lower.ts";
import { smallConstant } from "../../graph/constants.ts";
import { isAvailableAt } from "../../graph/dominators.ts";
import { isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasPointerLanes, indexBitsOf, integerType, isVector } from "../../graph/types.ts";
import { isIntegerBinaryOp, Node, Op, Type } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { buildBinary, buildResize, buildSelect } from "../../rewrite/build.ts";
import { buildShift } from "../shift_adds/build.ts";
import { buildIndexed } from "./build.ts";

/** Each level doubles the forms. */
const MOST_SELECTS = 3;
/** Bounds are floats, so that they cannot wrap. Sums of those below this one are exact. */
const LARGEST_BOUND: f64 = 1e13;

/** How far the split of one address looks. */
export class AddressScope extends Scope {
  /** Whether it met an instruction that only a deep split looks through. */
  hasDepth: bool = false;

  constructor(
    readonly formBits: i32,
    private isShallow: bool,
  ) {
    super();
  }

  /** A shallow form leaves scalar GEPs alone, and narrow arithmetic that has no uniform part to give up. */
  private isDeep(node: Node): bool {
    const op = opOf(node);
    if (!isVector(typeOf(node))) return true;
    if (!isIntegerBinaryOp(op) || widthOf(node) >= this.formBits) return false;
    return op === Op.Shl || op === Op.Mul || (splatScalar(operand(node, 0)) | splatScalar(operand(node, 1))) === 0;
  }

  override mayOpen(node: Node): bool {
    if (!isVector(typeOf(node)) && opOf(node) !== Op.GetElementPtr) return false;
    if (!this.isDeep(node)) return true;
    this.hasDepth = true;
    return !this.isShallow;
  }
}

function boundOf(term: Term, isUpper: bool): f64 {
  const value = term.value;
  if (widthOf(value) > 64) return Infinity;
  const takesMost = isUpper === term.scale > 0;
  const bound =
    term.extension === Op.ZExt
      ? ((takesMost ? unsignedMaxOf(value) : unsignedMinOf(value)) as i64)
      : signExtend64(takesMost ? signedMaxOf(value) : signedMinOf(value), widthOf(value));
  return (bound as f64) * (term.scale as f64);
}

/** A float bound that is too large to be exact becomes NaN, which fails every test. */
function exact(bound: f64): f64 {
  return abs(bound) < LARGEST_BOUND ? bound : NaN;
}

/** `sum + term / 2^shift`, where `sum` may be 0. */
function buildTerm(sum: Node, term: Term, shift: i32, type: Type): Node {
  const isSubtracted = sum !== 0 && term.scale < 0;
  const factor = isSubtracted ? -(term.scale >> shift) : term.scale >> shift;
  const value = buildResize(term.extension, term.value, type);
  const scaled =
    popcnt(factor) === 1
      ? buildShift(value, ctz(factor) as i32)
      : buildBinary(Op.Mul, value, smallConstant(type, factor));
  return sum === 0 ? scaled : buildBinary(isSubtracted ? Op.Sub : Op.Add, sum, scaled);
}

function areAvailable(terms: Term[], position: Node): bool {
  for (let at = 0; at < terms.length; at++) if (!isAvailableAt(terms[at].value, position)) return false;
  return true;
}

/** `base + uniform terms + varying terms + select(condition, arms) + constant`. */
export class Split {
  base: Node = 0;
  uniform: Term[] = [];
  varying: Term[] = [];
  constant: i64 = 0;
  /** A select whose arms differ only in what varies, and in their constants. The arms have nothing else. */
  choice: Node = 0;
  arms: Split[] = [];

  /** `vectors` collects the varying values that the split looks through, or at. */
  constructor(
    readonly scope: AddressScope,
    root: Term,
    vectors: Node[],
    depth: i32,
  ) {
    const form = new LinearForm(scope.formBits, scope);
    if (hasPointerLanes(typeOf(root.value))) {
      form.addPointer(root.value);
      for (let casts = 0; casts < MOST_SELECTS && opOf(form.base) === Op.BitCast; casts++) {
        if (!isVector(typeOf(form.base)) || !isVector(typeOf(operand(form.base, 0)))) break;
        form.addPointer(operand(form.base, 0));
      }
      form.terms.push(new Term(form.base, Op.None, 1));
    } else form.add(root.value, Op.None, root.scale);
    this.constant = form.constant;
    for (let at = 0; at < form.inner.length; at++) if (isVector(typeOf(form.inner[at]))) vectors.push(form.inner[at]);
    for (let at = 0; at < form.terms.length; at++) {
      const term = form.terms[at];
      const scalar = isVector(typeOf(term.value)) ? splatScalar(term.value) : term.value;
      if (scalar !== 0) term.value = scalar;
      else if (this.openChoice(term, vectors, depth)) continue;
      if (hasPointerLanes(typeOf(term.value))) this.base = term.value;
      else (scalar !== 0 ? this.uniform : this.varying).push(term);
      if (scalar === 0 && !isConstant(term.value)) vectors.push(term.value);
    }
  }

  private openChoice(term: Term, vectors: Node[], depth: i32): bool {
    const select = term.value;
    const mayHaveChoice = depth < MOST_SELECTS && this.choice === 0 && term.extension === Op.None;
    if (opOf(select) !== Op.Select || !mayHaveChoice) return false;
    const first = new Split(this.scope, new Term(operand(select, 1), Op.None, term.scale), vectors, depth + 1);
    const second = new Split(this.scope, new Term(operand(select, 2), Op.None, term.scale), vectors, depth + 1);
    // What leaves the arms must be in both: the select shields the result from poison in the other.
    if (first.base !== second.base || first.uniform.length !== second.uniform.length) return false;
    for (let at = 0; at < first.uniform.length; at++) {
      const own = first.uniform[at];
      const other = second.uniform[at];
      if (own.value !== other.value || own.scale !== other.scale || own.extension !== other.extension) return false;
    }
    for (let at = 0; at < first.uniform.length; at++) this.uniform.push(first.uniform[at]);
    if (first.base !== 0) this.base = first.base;
    if (first.constant === second.constant) {
      this.constant += first.constant;
      first.constant = 0;
      second.constant = 0;
    }
    this.choice = select;
    this.arms = [first, second];
    return true;
  }

  /** A set of bits whose lowest divides all that varies. */
  factors(): i64 {
    let factors: i64 = 0;
    for (let at = 0; at < this.varying.length; at++) factors |= this.varying[at].scale;
    for (let at = 0; at < this.arms.length; at++) factors |= this.arms[at].factors() | this.arms[at].constant;
    return factors;
  }

  /** The least or greatest value of the varying part. */
  bound(isUpper: bool): f64 {
    let sum: f64 = 0;
    for (let at = 0; at < this.arms.length; at++) {
      const bound = this.arms[at].bound(isUpper) + exact(this.arms[at].constant as f64);
      sum = at === 0 ? bound : isUpper ? max(sum, bound) : min(sum, bound);
    }
    for (let at = 0; at < this.varying.length; at++) sum += exact(boundOf(this.varying[at], isUpper));
    return sum;
  }

  isIndexAvailableAt(position: Node): bool {
    return areAvailable(this.varying, position) && isAvailableAt(this.choice, position);
  }

  isBaseAvailableAt(position: Node): bool {
    return areAvailable(this.uniform, position) && isAvailableAt(this.base, position);
  }

  /** The varying part and `addend`, over 2^shift. It may wrap on the way, so it has no flags. */
  buildIndex(type: Type, shift: i32, addend: i64): Node {
    let sum: Node = 0;
    if (this.choice !== 0) {
      const first = this.arms[0].buildIndex(type, shift, this.arms[0].constant);
      sum = buildSelect(operand(this.choice, 0), first, this.arms[1].buildIndex(type, shift, this.arms[1].constant));
    }
    for (let at = 0; at < this.varying.length; at++) sum = buildTerm(sum, this.varying[at], shift, type);
    const constant = smallConstant(type, addend >> shift);
    return sum === 0 ? constant : buildBinary(Op.Add, sum, constant);
  }

  /** The base with the uniform terms. */
  buildBase(access: Node): Node {
    let base = this.base;
    for (let at = 0; at < this.uniform.length; at++) {
      const shift = min(ctz(this.uniform[at].scale) as i32, LARGEST_SHIFT);
      base = buildIndexed(access, base, buildTerm(0, this.uniform[at], shift, offsetTypeOf(access)), 1 << shift);
    }
    return base;
  }

  /** `base` with the constant and `offset` more bytes. */
  buildDisplaced(access: Node, base: Node, offset: i64): Node {
    return buildIndexed(access, base, smallConstant(offsetTypeOf(access), this.constant + offset), 1);
  }
}

export function offsetTypeOf(access: Node): Type {
  return integerType(indexBitsOf(typeOf(addressesOf(access))));
}

/** Null unless all lanes have one base. */
export function splitAddresses(access: Node, vectors: Node[], shallow: bool): Split | null {
  const formBits = indexBitsOf(typeOf(addressesOf(access)));
  if (formBits < WORD_BITS || formBits > 64) return null;
  const split = new Split(new AddressScope(formBits, shallow), new Term(addressesOf(access), Op.None, 1), vectors, 0);
  return isVector(typeOf(split.base)) ? null : split;
}
