// Node has no API to save the machine code of a WASM module. V8 has two functions for it, behind a flag.

const checksumBytes = 4;

/** Runs `work` with V8's boolean flags set as given, such as `no-liftoff`, and then puts them back. */
export function withFlags<Result>(flags: string[], work: () => Result): Result {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  for (const flag of flags) setFlagsFromString(`--${flag}`);
  try {
    return work();
  } finally {
    for (const flag of flags) setFlagsFromString(flag.startsWith("no-") ? `--${flag.slice(3)}` : `--no-${flag}`);
  }
}

function callV8(name: string, ...args: unknown[]): unknown {
  const parameters = args.map((_, index) => `argument${index}`).join();
  return withFlags(["allow-natives-syntax"], () => new Function(parameters, `return %${name}(${parameters})`))(...args);
}

function checksumOf(code: Uint8Array): Buffer {
  return Buffer.from(Uint32Array.of(process.getBuiltinModule("node:zlib").crc32(code)).buffer);
}

/** The code, after a checksum: V8 would run damaged code. */
export function serialize(module: WebAssembly.Module): Buffer {
  const code = new Uint8Array(callV8("SerializeWasmModule", module) as ArrayBuffer);
  return Buffer.concat([checksumOf(code), code]);
}

/** Undefined if the code is damaged, or from another V8, processor or set of flags. */
export function deserialize(saved: Buffer, binary: Uint8Array): WebAssembly.Module | undefined {
  const code = new Uint8Array(saved.subarray(checksumBytes));
  if (!checksumOf(code).equals(saved.subarray(0, checksumBytes))) return undefined;
  return callV8("DeserializeWasmModule", code.buffer, binary) as WebAssembly.Module | undefined;
}
