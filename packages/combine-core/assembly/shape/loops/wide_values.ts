// A narrow value that passes through phis and selects is extended anew wherever it is compared or widened. This carries
// it through them in a whole register instead, so that it is extended once, where it is made.

import { Cost } from "../../../target/table.ts";
import { Parameter } from "../../../target/vocabulary.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isInductionVariable } from "../../analysis/recurrences.ts";
import { parameter, WORD_BITS } from "../../cost/description.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { Extension, extensionWantedBy, isExtended } from "../../cost/select/extension.ts";
import { isUniformConstant, poisonOf } from "../../graph/constants.ts";
import { isReachable } from "../../graph/dominators.ts";
import { Marks } from "../../graph/marks.ts";
import {
  blockOf,
  detailOf,
  hasAnyFlag,
  insertionPointAfter,
  isConstant,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { bitsOf } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Predicate, Type } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { abandon, begin, commit, moveTo, propose, rateAttempt, spoil } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast, buildCompare, buildPhiLike, buildSelect, setIncoming } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildExtension, buildWithNumber, isScalarInteger, registerType } from "../scalar/build.ts";

const WIDEN = defineCombine("widen-values", "Carries a narrow value through phis and selects in a whole register");
const LARGEST_WEB = 48;
const MOST_PHI_OPERANDS = 32;

/** Whether the operation's result, once extended, is that of the same operation on extended values. */
function carries(node: Node, extension: Op): bool {
  switch (opOf(node)) {
    case Op.Phi:
      // The code generator rewrites induction variables in any case.
      return operandCount(node) <= MOST_PHI_OPERANDS && !isInductionVariable(node);
    case Op.Select:
      return true;
    case Op.SMin:
    case Op.SMax:
    case Op.SAddSat:
    case Op.SSubSat:
      return extension === Op.SExt && !hasAnyFlag(node, Flag.Pinned);
    case Op.UMin:
    case Op.UMax:
      return !hasAnyFlag(node, Flag.Pinned);
    default:
      return false;
  }
}

function saturates(node: Node): bool {
  return opOf(node) === Op.SAddSat || opOf(node) === Op.SSubSat;
}

/** The connected instructions that carry one narrow value. */
const web = new Marks();

function include(node: Node, seed: Node, extension: Op): void {
  if (typeOf(node) === typeOf(seed) && carries(node, extension) && isReachable(blockOf(node))) web.add(node);
}

/** False if the web is too large, or is not first met at `seed`. */
function findWeb(seed: Node, extension: Op): bool {
  web.clear();
  include(seed, seed, extension);
  for (let at = 0; at < web.nodes.length; at++) {
    const node = web.nodes.get(at);
    if (web.nodes.length > LARGEST_WEB || useCount(node) > MOST_USES) return false;
    if (note(node, Note.Order) < note(seed, Note.Order)) return false;
    for (let index = 0; index < operandCount(node); index++) include(operand(node, index), seed, extension);
    for (let use = firstUse(node); use !== 0; use = nextUse(use)) include(userOf(use), seed, extension);
  }
  return web.nodes.length > 0;
}

/** A quick test for whether the web could gain: some loop extends one of its values, or saturates it. */
function isExtendedInLoop(extension: Op): bool {
  for (let at = 0; at < web.nodes.length; at++) {
    const node = web.nodes.get(at);
    if (loopOf(node) === NO_LOOP) continue;
    if (saturates(node)) return true;
    for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
      const wanted = extensionWantedBy(userOf(use));
      if (opOf(userOf(use)) === extension || (wanted !== Extension.None && !isExtended(node, wanted))) return true;
    }
  }
  return false;
}

class Widening {
  private type: Type = registerType();
  /** Each narrow value met so far, and its wide form. */
  private narrow: Node[] = [];
  private wide: Node[] = [];
  private compares: Node[] = [];

  constructor(private extension: Op) {}

  propose(): void {
    begin(web.nodes.get(0));
    for (let at = 0; at < web.nodes.length; at++) this.widen(web.nodes.get(at));
    for (let at = 0; at < web.nodes.length; at++) {
      if (opOf(web.nodes.get(at)) === Op.Phi) this.completePhi(web.nodes.get(at));
    }
    for (let at = 0; at < web.nodes.length; at++) this.replace(web.nodes.get(at));
  }

  private widen(value: Node): Node {
    const known = this.narrow.indexOf(value);
    if (known >= 0) return this.wide[known];
    const wide = web.find(value) >= 0 ? this.rebuild(value) : this.extend(value);
    this.narrow.push(value);
    this.wide.push(wide);
    return wide;
  }

  /** Right where it is made, so that a load can do it. */
  private extend(value: Node): Node {
    const position = insertionPointAfter(value);
    if (position === 0 || (isConstant(value) && !isUniformConstant(value))) {
      spoil();
      return poisonOf(this.type);
    }
    moveTo(position);
    return buildExtension(this.extension, value, this.type);
  }

  private rebuild(node: Node): Node {
    const op = opOf(node);
    if (op === Op.Phi) return buildPhiLike(node, this.type);
    const first = op === Op.Select ? 1 : 0;
    const left = this.widen(operand(node, first));
    const right = this.widen(operand(node, first + 1));
    moveTo(node);
    if (op === Op.Select) return buildSelect(operand(node, 0), left, right);
    if (!saturates(node)) return buildBinary(op, left, right);
    const exact = buildBinary(op === Op.SAddSat ? Op.Add : Op.Sub, left, right, Flag.NoSignedWrap);
    const greatest = lowMask(widthOf(node) - 1) as i64;
    return buildWithNumber(Op.SMax, buildWithNumber(Op.SMin, exact, greatest), ~greatest);
  }

  private completePhi(phi: Node): void {
    for (let index = 0; index < operandCount(phi); index += 2) {
      setIncoming(this.widen(phi), index, this.widen(operand(phi, index)));
    }
  }

  private replace(node: Node): void {
    const wide = this.widen(node);
    // An older value in its place might be among those that are replaced.
    if (note(wide, Note.Tentative) === 0) spoil();
    const flags = this.extension === Op.SExt ? Flag.NoSignedWrap : Flag.NoUnsignedWrap;
    moveTo(node);
    propose(node, buildCast(Op.Trunc, wide, typeOf(node), flags));
    for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
      const user = userOf(use);
      if (note(user, Note.Tentative) !== 0) continue;
      if (opOf(user) === Op.ICmp) this.replaceCompare(user);
      else if (this.isExtension(user)) {
        moveTo(user);
        propose(user, buildCast(Op.Trunc, wide, typeOf(user), flags));
      }
    }
  }

  private isExtension(user: Node): bool {
    const isSame = opOf(user) === this.extension || (opOf(user) === Op.ZExt && hasAnyFlag(user, Flag.NonNegative));
    return isSame && widthOf(user) <= bitsOf(this.type);
  }

  /** Extending the sign keeps both orders. */
  private replaceCompare(compare: Node): void {
    const changesOrder = this.extension === Op.ZExt && (detailOf(compare) & Predicate.Signed) !== 0;
    if (changesOrder || this.compares.includes(compare)) return;
    this.compares.push(compare);
    const left = this.widen(operand(compare, 0));
    const right = this.widen(operand(compare, 1));
    moveTo(compare);
    propose(compare, buildCompare(detailOf(compare), left, right));
  }
}

function proposeWidening(seed: Node, extension: Op): bool {
  if (!findWeb(seed, extension) || !isExtendedInLoop(extension)) return false;
  new Widening(extension).propose();
  return true;
}

function gainOfWidening(seed: Node, extension: Op): i32 {
  if (!proposeWidening(seed, extension)) return 0;
  const gain = rateAttempt(Cost.Instruction >> 2);
  abandon();
  return gain;
}

export function widenValues(seed: Node): void {
  if (!carries(seed, Op.SExt) || !isScalarInteger(seed)) return;
  if (widthOf(seed) < 8 || widthOf(seed) >= parameter(Parameter.RegisterBits)) return;
  const bySign = gainOfWidening(seed, Op.SExt);
  const byZeros = gainOfWidening(seed, Op.ZExt);
  // The code generator compares words with their signs extended, and narrower values with zeros.
  const prefersSign = bySign > byZeros || (bySign === byZeros && widthOf(seed) === WORD_BITS);
  if (max(bySign, byZeros) > 0 && proposeWidening(seed, prefersSign ? Op.SExt : Op.ZExt)) commit(WIDEN);
}
