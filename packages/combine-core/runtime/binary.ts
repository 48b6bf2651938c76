import { wasmBase64 } from "../generated/wasm.ts";

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

let compiled: WebAssembly.Module | undefined;

/** The compiled core. It can be sent to a worker and passed there as the `core` option. */
export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(decodeBase64(wasmBase64));
  return compiled;
}
