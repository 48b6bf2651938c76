// A rule that the host checks fires only at the types that it has passed. The host is asked once for each binding of a
// variant's type variables, and its answers are kept in a trie.
import { hasTrait } from "../../graph/function.ts";
import { typeOf } from "../../graph/nodes.ts";
import { bitsOf, kindOf, lanesOf } from "../../graph/types.ts";
import { mayFire } from "../../host.ts";
import { List, Trait } from "../../ir.ts";
import { entryOf } from "./masks.ts";
import { readLaneCount, readLaneType, readSlot, readWord } from "./program.ts";

/** The fields of a node of the trie, which branches on one bit at a time. The root is at 0. */
enum Trie {
  Zero,
  One,
  Answer,
  Size,
}

enum Answer {
  NotAsked,
  Yes,
  No,
}

const trie = new List();
/** The `TypeKind` and the width of each type variable, and then what `readLanes` adds. */
const binding = new List();

/** Reads the binding that ends a leaf. */
export function passesAtBinding(): bool {
  if (trie.length === 0) trie.resize(Trie.Size);
  const variant = readWord();
  let node = descend(0, variant);
  binding.clear();
  for (let count = readWord(); count > 0; count--) {
    const type = readLaneType();
    binding.push(kindOf(type));
    binding.push(bitsOf(type));
    node = descend(descend(node, kindOf(type)), bitsOf(type));
  }
  const firstOfLanes = binding.length;
  readLanes();
  for (let at = firstOfLanes; at < binding.length; at++) node = descend(node, binding.get(at));
  if (trie.get(node + Trie.Answer) === Answer.NotAsked) {
    trie.set(node + Trie.Answer, mayFire(variant, binding) ? Answer.Yes : Answer.No);
  }
  return trie.get(node + Trie.Answer) === Answer.Yes;
}

/** For a variant about whole vectors: its lane counts, its masks and indices, and the byte order. */
function readLanes(): void {
  const shapes = readWord();
  for (let shape = 0; shape < shapes; shape++) binding.push(readLaneCount());
  for (let count = readWord(); count > 0; count--) {
    const numbers = readSlot();
    for (let lane = 0; lane < lanesOf(typeOf(numbers)); lane++) binding.push(entryOf(numbers, lane));
  }
  if (shapes > 0) binding.push(hasTrait(Trait.KnownLayout) ? 1 + (hasTrait(Trait.BigEndian) as i32) : 0);
}

/** Follows the 32 bits of `word`, and adds the nodes that are missing. */
function descend(start: i32, word: i32): i32 {
  let node = start;
  for (let bit = 31; bit >= 0; bit--) {
    const edge = node + Trie.Zero + ((word >>> bit) & 1);
    if (trie.get(edge) === 0) {
      trie.set(edge, trie.length);
      trie.resize(trie.length + Trie.Size);
    }
    node = trie.get(edge);
  }
  return node;
}
