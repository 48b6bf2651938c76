import type { Body } from "@dagfold/ir";

/** Most functions have only the unused word 0. */
const NO_WORDS = new Int32Array(1);

/** Holds copies of transient bodies, all in one array that is used again and again. */
export class BodyStore {
  private buffer = new ArrayBuffer(0);
  private capacity = 0;
  private used = 0;

  /** A copy that is valid until `clear`. */
  keep(body: Body): Body {
    const { nodeCount, operandCount, wordCount } = body;
    return body.withRows({
      nodes: this.copy(body.nodeRows()),
      nodeCount,
      operands: this.copy(body.operandRows()),
      operandCount,
      words: wordCount > 1 ? this.copy(body.words.subarray(0, wordCount)) : NO_WORDS,
      wordCount,
    });
  }

  clear(): void {
    this.used = 0;
  }

  private copy(rows: Int32Array): Int32Array {
    const { length } = rows;
    let { used } = this;
    if (used + length > this.capacity) {
      // Earlier copies keep the old array alive.
      this.capacity = 2 * (this.capacity + length);
      this.buffer = new ArrayBuffer(4 * this.capacity);
      used = 0;
    }
    const copy = new Int32Array(this.buffer, 4 * used, length);
    copy.set(rows);
    this.used = used + length;
    return copy;
  }
}
