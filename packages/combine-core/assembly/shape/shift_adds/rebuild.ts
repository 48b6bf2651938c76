// Builds the sum that a plan describes.

import { LinearForm } from "../../analysis/linear_form.ts";
import { smallConstant } from "../../graph/constants.ts";
import { typeOf } from "../../graph/nodes.ts";
import { hasPointerLanes } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { buildBinary, buildResize } from "../../rewrite/build.ts";
import { buildOffset, buildShift, buildUndefFree } from "./build.ts";
import { buildMultiply } from "./factors.ts";
import { AddendKind, Plan } from "./plan.ts";

function buildNegation(value: Node): Node {
  return buildBinary(Op.Sub, smallConstant(typeOf(value), 0), value);
}

/** `left + (right << shift)`, where `left` can be a pointer. */
function buildSum(left: Node, right: Node, shift: i32): Node {
  if (hasPointerLanes(typeOf(left))) return buildOffset(left, right, shift);
  return shift === 0 ? buildBinary(Op.Add, left, right) : buildBinary(Op.Add, buildShift(right, shift), left);
}

class SumBuilder {
  /** Each term in the type of the sum, once it is built. */
  private values: Node[];

  constructor(
    private form: LinearForm,
    private plan: Plan,
    private type: Type,
  ) {
    this.values = new Array<Node>(form.terms.length);
  }

  buildSet(set: i32, isNegated: bool, factor: u64): Node {
    const value = popcnt(set) === 1 ? this.buildAddend(ctz(set), isNegated) : this.buildSplit(set, isNegated);
    return factor === 1 ? value : buildMultiply(value, factor);
  }

  private buildSplit(set: i32, isNegated: bool): Node {
    const plan = this.plan;
    const choice = plan.choiceFor(set, isNegated);
    const rightSet = set ^ choice.left;
    const left = this.buildSet(choice.left, isNegated, plan.divisorOf(choice.left) / plan.divisorOf(set));
    const rightFactor = (plan.divisorOf(rightSet) / plan.divisorOf(set)) >> choice.shift;
    const right = this.buildSet(rightSet, isNegated !== choice.subtracts, rightFactor);
    if (!choice.subtracts) return buildSum(left, right, choice.shift);
    return hasPointerLanes(typeOf(left)) ? buildSum(left, buildNegation(right), 0) : buildBinary(Op.Sub, left, right);
  }

  private buildAddend(index: i32, isNegated: bool): Node {
    const addend = this.plan.addends[index];
    if (addend.kind === AddendKind.Base) return this.form.base;
    if (this.values[addend.term] === 0) this.values[addend.term] = this.buildTerm(addend.term);
    return addend.scale < 0 === isNegated ? this.values[addend.term] : buildNegation(this.values[addend.term]);
  }

  private buildTerm(index: i32): Node {
    const term = this.form.terms[index];
    let uses = 0;
    for (let at = 0; at < this.plan.addends.length; at++) {
      if (this.plan.addends[at].term === index) uses++;
    }
    // In a sum that is computed wider than it was, the upper bits do not matter.
    const extension = term.extension === Op.None ? Op.SExt : term.extension;
    return buildResize(extension, uses > 1 ? buildUndefFree(term.value) : term.value, this.type);
  }
}

/** The value of a form, computed in an integer type at least as wide as the form. */
export function buildPlan(form: LinearForm, plan: Plan, type: Type): Node {
  const sum = new SumBuilder(form, plan, type).buildSet(plan.all, false, plan.divisorOf(plan.all));
  return form.constant === 0 ? sum : buildSum(sum, smallConstant(type, form.constant), 0);
}
