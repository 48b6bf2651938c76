const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decodeText(source: Uint8Array, start: number, end: number): string {
  // A copy, since browsers do not decode shared memory.
  return decoder.decode(source.slice(start, end));
}

/** The bytes of a string that has one character for each. */
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
