// Rebuilds a sum from its linear form, in which equal terms have met and constants are one.
import { isLinear, LinearForm, linearFormOf, Scope, Term } from "../../analysis/linear_form.ts";
import { smallConstant } from "../../graph/constants.ts";
import { operand, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildResize } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const COLLECT_TERMS = defineCombine("collect-terms", "Cancels and merges the equal terms and the constants of a sum");

/** A splat's scalar would need a new broadcast. */
class LaneScope extends Scope {
  override mayOpen(node: Node): bool {
    return opOf(node) !== Op.ShuffleVector;
  }
}

export function collectTerms(root: Node): bool {
  if (!isLinear(root, Op.None)) return false;
  if (!isLinear(operand(root, 0), Op.None) && !isLinear(operand(root, 1), Op.None)) return false;
  const form = linearFormOf(root, new LaneScope());
  const type = typeOf(root);
  if (form === null || instructionsFor(form, type) >= form.inner.length) return false;
  begin(root);
  return replaceIfSmaller(COLLECT_TERMS, root, buildSum(form, type));
}

/** A lower bound on what `buildSum` builds. */
function instructionsFor(form: LinearForm, type: Type): i32 {
  let count = form.terms.length - ((form.constant === 0) as i32);
  for (let index = 0; index < form.terms.length; index++) {
    const term = form.terms[index];
    assert(isVector(typeOf(term.value)) === isVector(type));
    count += ((typeOf(term.value) !== type) as i32) + ((abs(term.scale) !== 1) as i32);
  }
  return count;
}

function buildScaled(term: Term, scale: i64, type: Type): Node {
  const value = buildResize(term.extension, term.value, type);
  if (scale === -1) return buildBinary(Op.Sub, smallConstant(type, 0), value);
  if (popcnt(scale) === 1) return buildBinary(Op.Shl, value, smallConstant(type, ctz(scale)));
  return buildBinary(Op.Mul, value, smallConstant(type, scale));
}

/** Positive terms, then negative ones, then the constant; which comes first if there is nothing else to subtract from. */
function buildSum(form: LinearForm, type: Type): Node {
  const terms = form.terms;
  let constant = form.constant;
  let sum: Node = 0;
  for (let index = 0; index < terms.length; index++) {
    if (terms[index].scale < 0) continue;
    const scaled = buildScaled(terms[index], terms[index].scale, type);
    sum = sum === 0 ? scaled : buildBinary(Op.Add, sum, scaled);
  }
  if (sum === 0 && (constant !== 0 || terms.length === 0)) {
    sum = smallConstant(type, constant);
    constant = 0;
  }
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    if (term.scale > 0) continue;
    sum =
      sum === 0 ? buildScaled(term, term.scale, type) : buildBinary(Op.Sub, sum, buildScaled(term, -term.scale, type));
  }
  return buildBinary(Op.Add, sum, smallConstant(type, constant));
}
