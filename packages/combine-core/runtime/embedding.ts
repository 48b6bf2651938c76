// Bytes as text, one character each. Base64 would take a quarter more room once gzipped.

/** Moves the commonest bytes, the small ones, past the characters that a string literal must escape. */
const OFFSET = 0x23;

export function embedBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte + OFFSET)).join("");
}

export function extractBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index) - OFFSET;
  return bytes;
}
