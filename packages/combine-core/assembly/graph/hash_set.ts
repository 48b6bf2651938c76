import { List, Node } from "../ir.ts";

export function mixHash(hash: i32, value: i32): i32 {
  return (rotl(hash, 13) ^ value) * (0x9e3779b1 as i32);
}

/** Nodes by hash, with open addressing. The caller walks the slots and decides what is equal. */
export class NodeSet {
  /** Pairs of hash and node. */
  private slots: List = new List();
  private spare: List = new List();
  private shift: i32 = 0;
  private count: i32 = 0;

  reset(expected: i32): void {
    this.shift = clz(max(expected, 8)) - 1;
    this.slots.reset(2 << (32 - this.shift));
    this.count = 0;
  }

  firstSlot(hash: i32): i32 {
    return (hash >>> this.shift) << 1;
  }

  nextSlot(slot: i32): i32 {
    return (slot + 2) & (this.slots.length - 1);
  }

  hashAt(slot: i32): i32 {
    return this.slots.get(slot);
  }

  /** 0 ends a walk. */
  nodeAt(slot: i32): Node {
    return this.slots.get(slot + 1);
  }

  /** Fills or overwrites a slot. Slots found earlier are no longer valid. */
  put(slot: i32, hash: i32, node: Node): void {
    if (this.nodeAt(slot) === 0) this.count++;
    this.slots.set(slot, hash);
    this.slots.set(slot + 1, node);
    if (this.count * 3 > this.slots.length) this.grow();
  }

  /** Empties a slot, and moves up the nodes that a walk would no longer reach. */
  remove(slot: i32): void {
    const mask = this.slots.length - 1;
    for (let next = this.nextSlot(slot); this.nodeAt(next) !== 0; next = this.nextSlot(next)) {
      if (((next - this.firstSlot(this.hashAt(next))) & mask) < ((next - slot) & mask)) continue;
      this.slots.set(slot, this.hashAt(next));
      this.slots.set(slot + 1, this.nodeAt(next));
      slot = next;
    }
    this.slots.set(slot + 1, 0);
    this.count--;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = this.spare;
    this.spare = old;
    this.reset(this.count);
    for (let from = 0; from < old.length; from += 2) {
      if (old.get(from + 1) === 0) continue;
      let slot = this.firstSlot(old.get(from));
      while (this.nodeAt(slot) !== 0) slot = this.nextSlot(slot);
      this.put(slot, old.get(from), old.get(from + 1));
    }
  }
}
