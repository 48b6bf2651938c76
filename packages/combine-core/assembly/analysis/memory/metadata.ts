// What `!alias.scope`, `!noalias` and `!tbaa` promise about two accesses.
import { attachedNodes, MetadataOperand, readTuple } from "../../../../ir/assembly/read/metadata_nodes.ts";
import { hasAnyFlag } from "../../graph/nodes.ts";
import { Flag, Node } from "../../ir.ts";

/** Bounds each walk through metadata, which can be cyclic. */
const DEEPEST = 32;
/** How deeply two nodes with different numbers are compared. */
const DEEPEST_COMPARISON = 6;

/** LLVM merges nodes that are written alike, unless they are distinct. */
function isSameNode(first: i32, second: i32, depth: i32 = 0): bool {
  if (first === second) return true;
  if (first === 0 || second === 0 || depth === DEEPEST_COMPARISON) return false;
  const left = readTuple(first);
  const right = readTuple(second);
  const count = left.operands.length;
  if (left.isDistinct || right.isDistinct || count === 0 || count !== right.operands.length) return false;
  for (let index = 0; index < count; index++) {
    const x = left.operands[index];
    const y = right.operands[index];
    if (x.text !== y.text || x.node === first || !isSameNode(x.node, y.node, depth + 1)) return false;
  }
  return true;
}

function operandsOf(node: i32): MetadataOperand[] {
  return node === 0 ? [] : readTuple(node).operands;
}

/** A scope's domain, and a type's parent, are its second operand. 0 if there is none. */
function secondOf(node: i32): i32 {
  const operands = operandsOf(node);
  return operands.length > 1 ? operands[1].node : 0;
}

function nodesIn(list: i32): i32[] {
  return operandsOf(list).map<i32>((operand: MetadataOperand) => operand.node);
}

function numberIn(operand: MetadataOperand): i32 {
  return operand.node === 0 && !operand.text.startsWith('"') ? i32.parse(operand.text) : -1;
}

/** A `!tbaa` tag: the scalar type that is accessed, at an offset in a type that holds it. */
class Tag {
  constructor(
    readonly outer: i32,
    readonly accessed: i32,
    readonly offset: i32,
  ) {}
}

/** Null unless it has the struct-path format that clang writes. */
function readTag(node: i32): Tag | null {
  const operands = operandsOf(node);
  if (operands.length < 3 || operands[0].node === 0 || numberIn(operands[2]) < 0) return null;
  const type = operandsOf(operands[1].node);
  const isNamed = type.length > 0 && type[0].node === 0;
  return isNamed ? new Tag(operands[0].node, operands[1].node, numberIn(operands[2])) : null;
}

/** The nearest type above both, or 0 if they belong to different hierarchies. */
function commonType(first: i32, second: i32): i32 {
  for (let up = first, outer = 0; up !== 0 && outer < DEEPEST; up = secondOf(up), outer++) {
    for (let other = second, inner = 0; other !== 0 && inner < DEEPEST; other = secondOf(other), inner++) {
      if (isSameNode(up, other)) return up;
    }
  }
  return 0;
}

enum Containment {
  /** The inner access's type is no part of the path to the outer one. */
  None,
  SamePlace,
  OtherMember,
}

/** Follows the members at the offset of `outer` down to its scalar, and then that type's parents. */
function containment(outer: Tag, inner: Tag, common: i32): Containment {
  if (isSameNode(outer.outer, outer.accessed) && isSameNode(outer.accessed, common)) return Containment.SamePlace;
  let type = outer.outer;
  let offset = outer.offset;
  for (let depth = 0; depth < DEEPEST; depth++) {
    if (isSameNode(type, inner.outer)) {
      const isWhole = isSameNode(type, outer.accessed) || isSameNode(inner.outer, inner.accessed);
      return offset === inner.offset || isWhole ? Containment.SamePlace : Containment.OtherMember;
    }
    const members = operandsOf(type);
    if (members.length < 2) return members.length === 1 ? Containment.None : Containment.SamePlace;
    let at = 1;
    while (at + 3 < members.length && numberIn(members[at + 3]) <= offset) at += 2;
    type = members[at].node;
    if (at + 1 < members.length) offset -= numberIn(members[at + 1]);
  }
  return Containment.SamePlace;
}

/** The metadata of one access. */
export class AliasMetadata {
  private scopes: i32[] = [];
  private domains: i32[] = [];
  private excluded: i32[] = [];
  private tag: Tag | null = null;

  constructor(access: Node) {
    const isAnnotated = hasAnyFlag(access, Flag.Annotated);
    const attached: i32[] = isAnnotated ? attachedNodes(access, ["alias.scope", "noalias", "tbaa"]) : [0, 0, 0];
    this.scopes = nodesIn(attached[0]);
    this.domains = this.scopes.map<i32>((scope: i32) => secondOf(scope));
    this.excluded = nodesIn(attached[1]);
    this.tag = readTag(attached[2]);
  }

  rulesOut(other: AliasMetadata): bool {
    return this.isExcludedBy(other) || other.isExcludedBy(this) || this.hasOtherType(other);
  }

  /** Whether, in some domain, the other's `!noalias` lists all of this access's scopes. */
  private isExcludedBy(other: AliasMetadata): bool {
    for (let index = 0; index < this.scopes.length; index++) {
      let isCovered = this.domains[index] !== 0 && other.excluded.includes(this.scopes[index]);
      for (let at = 0; isCovered && at < this.scopes.length; at++) {
        isCovered = other.excluded.includes(this.scopes[at]) || !isSameNode(this.domains[at], this.domains[index]);
      }
      if (isCovered) return true;
    }
    return false;
  }

  private hasOtherType(other: AliasMetadata): bool {
    const first = this.tag;
    const second = other.tag;
    if (first === null || second === null) return false;
    const common = commonType(first.accessed, second.accessed);
    if (common === 0) return false;
    const forwards = containment(first, second, common);
    return (forwards === Containment.None ? containment(second, first, common) : forwards) !== Containment.SamePlace;
  }
}
