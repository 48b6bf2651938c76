/**
 * Runs a read or write until it is not refused with EAGAIN. Standard streams are shared with other processes, any of
 * which can leave them non-blocking.
 */
export function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
