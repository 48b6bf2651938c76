// Memory is never freed. Tables grow by doubling and keep their capacity; objects live in a scratch arena.

const PAGE_BITS: usize = 16;
/** AssemblyScript finds an object's class and size in the two words before it. */
const HEADER_BYTES: usize = 16;
const LARGEST_BLOCK: u64 = 0xffff0000;
const FIRST_SCRATCH_BYTES: usize = 1 << 14;

let top: usize = 0;
let scratchStart: usize = 0;
let scratchNext: usize = 0;
let scratchEnd: usize = 0;

function roundUp(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

/** Memory that lasts as long as the instance. */
export function allocate(bytes: usize): usize {
  const start = top === 0 ? roundUp(__heap_base) : top;
  const end = (start as u64) + (roundUp(bytes) as u64);
  const missing = ((end >> (PAGE_BITS as u64)) as i32) + 1 - memory.size();
  // Each growth brings the host's next garbage collection nearer, so grow by more than is missing.
  const ample = max(memory.size() >> 1, min(4 * memory.size(), 256));
  if (missing > 0 && memory.grow(missing + ample) < 0 && memory.grow(missing) < 0) abort("out of memory");
  top = end as usize;
  return start;
}

/** A block for `capacity` items, which starts with the first `kept` of `old`. */
export function reallocate(old: usize, itemBytes: usize, kept: i32, capacity: i32): usize {
  if ((capacity as u32 as u64) * (itemBytes as u64) > LARGEST_BLOCK) abort("out of memory");
  const block = allocate(capacity * itemBytes);
  memory.copy(block, old, kept * itemBytes);
  return block;
}

function startScratch(least: usize): void {
  const bytes = max(FIRST_SCRATCH_BYTES, max(least, (scratchEnd - scratchStart) << 1));
  scratchStart = allocate(bytes);
  scratchNext = scratchStart;
  scratchEnd = scratchStart + bytes;
}

/** Uninitialised memory that lasts until the next `resetScratch`. */
export function allocateScratch(bytes: usize): usize {
  const needed = roundUp(bytes);
  if (needed > scratchEnd - scratchNext) startScratch(needed);
  scratchNext += needed;
  return scratchNext - needed;
}

export function resetScratch(): void {
  scratchNext = scratchStart;
}

export function scratchMark(): usize {
  return scratchNext;
}

/** Frees what was allocated since `scratchMark` gave `mark`, and leaves older objects alone. */
export function releaseScratch(mark: usize): void {
  scratchNext = max(mark, scratchStart);
}

/** Makes every object allocated so far permanent: those of module-level variables, for one. */
export function keepScratch(): void {
  scratchStart = scratchNext;
}

/** What `new` calls. */
export function newObject(bytes: usize, classId: u32): usize {
  const object = allocateScratch(HEADER_BYTES + bytes) + HEADER_BYTES;
  store<u32>(object - 8, classId);
  store<u32>(object - 4, bytes as u32);
  return object;
}

/** What a growing `Array` calls. */
export function renewObject(old: usize, bytes: usize): usize {
  const object = newObject(bytes, load<u32>(old - 8));
  memory.copy(object, old, min(bytes, load<u32>(old - 4) as usize));
  return object;
}
