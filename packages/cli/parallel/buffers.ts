/** Keeps the buffers of batches that have been written. New memory would cost a page fault for each 4 KB. */
export class SpareBuffers {
  private readonly buffers: ArrayBuffer[] = [];
  private readonly usualBytes: number;

  constructor(usualBytes: number) {
    this.usualBytes = usualBytes;
  }

  take(leastBytes = 0): Uint8Array<ArrayBuffer> {
    if (leastBytes > this.usualBytes) return new Uint8Array(leastBytes);
    return new Uint8Array(this.buffers.pop() ?? new ArrayBuffer(this.usualBytes));
  }

  give(buffer: ArrayBuffer): void {
    if (buffer.byteLength === this.usualBytes) this.buffers.push(buffer);
  }
}
