import { Vector } from "./vector.ts";

/** A vector of rows, whose fields an `@unmanaged` class names. A reference to a row lasts until the table grows. */
@unmanaged
export class Table<Row> extends Vector {
  at(index: i32): Row {
    assert((index as u32) < (this.length as u32));
    return changetype<Row>(this.start + (index as usize) * rowBytes<Row>());
  }

  /** Appends a row of zeros. */
  push(): Row {
    this.reserve(this.length + 1, rowBytes<Row>());
    const row = this.at(this.length++);
    clear<Row>(changetype<usize>(row));
    return row;
  }

  /** Sets the length, for a caller that writes each new row before reading it. */
  allot(length: i32): void {
    this.reserve(length, rowBytes<Row>());
    this.length = length;
  }

  /** Makes the table `length` rows of zeros. */
  reset(length: i32): void {
    this.length = 0;
    this.allot(length);
    memory.fill(this.start, 0, (length as usize) * rowBytes<Row>());
  }
}

function rowBytes<Row>(): usize {
  return (offsetof<Row>() + 3) & ~3;
}

/** `memory.fill` would be a call out of the compiled code. The size is a constant, so only the stores remain. */
function clear<Row>(row: usize): void {
  if (offsetof<Row>() < 16 || offsetof<Row>() > 64) {
    for (let offset: usize = 0; offset < offsetof<Row>(); offset += 4) store<i32>(row + offset, 0);
    return;
  }
  const zeros = i32x4.splat(0);
  v128.store(row + rowBytes<Row>() - 16, zeros);
  if (offsetof<Row>() > 16) v128.store(row, zeros);
  if (offsetof<Row>() > 32) v128.store(row, zeros, 16);
  if (offsetof<Row>() > 48) v128.store(row, zeros, 32);
}
