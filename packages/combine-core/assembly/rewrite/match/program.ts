// What the words of a leaf run on: the matched nodes, and the place being read. The layout is in table/format.ts.
import { TypeSource } from "../../../rule_language/table/format.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { floatType, integerType, lanesOf, scalarOf, withScalar } from "../../graph/types.ts";
import { Node, Type } from "../../ir.ts";

/** The checker allows 32 instructions of up to three operands, and 32 extra slots. A walk may read one slot more. */
const MOST_SLOTS = 130;
const SLOTS: usize = memory.data(MOST_SLOTS << 2, 4);

let place: usize = 0;

export function slot(index: i32): Node {
  return load<Node>(SLOTS + (index << 2));
}

export function setSlot(index: i32, node: Node): void {
  store<Node>(SLOTS + (index << 2), node);
}

export function wordAt(address: usize, index: i32): i32 {
  return load<i32>(address + (index << 2));
}

export function currentPlace(): usize {
  return place;
}

export function jumpTo(address: usize): void {
  place = address;
}

export function skipWords(count: i32): void {
  place += count << 2;
}

export function readWord(): i32 {
  place += 4;
  return load<i32>(place - 4);
}

export function readSlot(): Node {
  return slot(readWord());
}

/** The type with these lanes and the shape that comes next. */
export function readShapeOf(laneType: Type): Type {
  const shape = readWord();
  return shape < 0 ? laneType : withScalar(typeOf(slot(shape)), laneType);
}

export function readLaneCount(): i32 {
  const shape = readWord();
  return shape < 0 ? 1 : lanesOf(typeOf(slot(shape)));
}

export function readLaneType(): Type {
  const word = readWord();
  const number = word >> 2;
  switch (word & 3) {
    case TypeSource.Slot:
      return scalarOf(typeOf(slot(number)));
    case TypeSource.Integer:
      return integerType(number);
    case TypeSource.IntegerLikeSlot:
      // A pointer may have no known width. The test of its constraint then fails, but it needs a type first.
      return integerType(max(1, widthOf(slot(number))));
    default:
      return floatType(number);
  }
}
