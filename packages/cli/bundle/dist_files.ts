import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file that the build has put beside the bundle. */
export function distPath(name: string): string {
  return join(__dirname, name);
}

export function readDistFile(name: string): Buffer<ArrayBuffer> {
  return readFileSync(distPath(name)) as Buffer<ArrayBuffer>;
}

/** Node aligns its buffers, also the small ones in its shared pool. */
export function readWords(name: string): Int32Array {
  const { buffer, byteOffset, length } = readDistFile(name);
  return new Int32Array(buffer, byteOffset, length / 4);
}
