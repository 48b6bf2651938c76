const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decodeText(source: Uint8Array, start: number, end: number): string {
  // A copy, since browsers do not decode shared memory.
  return decoder.decode(source.slice(start, end));
}

/** For lower-case digits. Node 20 has no `Uint8Array.fromHex`. */
export function decodeHex(text: string): Uint8Array<ArrayBuffer> {
  const digit = (code: number): number => (code & 15) + 9 * (code >> 6);
  const bytes = new Uint8Array(text.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digit(text.charCodeAt(2 * index)) + digit(text.charCodeAt(2 * index + 1));
  }
  return bytes;
}
