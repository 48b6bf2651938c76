// Remembers a price for masks of sixteen bytes on the current target. A mask pushes out any other with the same hash.

import { descriptionId } from "../../cost/description.ts";
import { Mask } from "../../cost/shuffles/masks.ts";
import { allocate } from "../../ir.ts";

const ENTRY_BITS = 15;

class CachedPrice {
  low: u64 = 0;
  high: u64 = 0;
  target: i32 = 0;
  /** Negative until the caller sets it. */
  price: i32 = 0;
}

function packBytes(mask: Mask, start: i32): u64 {
  let packed: u64 = 0;
  for (let byte = 0; byte < 8; byte++) packed = (packed << 8) | (mask[start + byte] as u8);
  return packed;
}

export class MaskCache {
  private entries: usize = 0;

  entryFor(mask: Mask): CachedPrice {
    if (this.entries === 0) this.entries = allocate(offsetof<CachedPrice>() << ENTRY_BITS);
    const low = packBytes(mask, 0);
    const high = packBytes(mask, 8);
    const hash =
      (((low * 0xc2b2ae3d27d4eb4f) ^ rotl(high, 29) ^ (low >> 32)) * 0x9e3779b97f4a7c15) >> (64 - ENTRY_BITS);
    const entry = changetype<CachedPrice>(this.entries + (hash as usize) * offsetof<CachedPrice>());
    if (entry.low !== low || entry.high !== high || entry.target !== descriptionId()) {
      entry.low = low;
      entry.high = high;
      entry.target = descriptionId();
      entry.price = -1;
    }
    return entry;
  }
}
