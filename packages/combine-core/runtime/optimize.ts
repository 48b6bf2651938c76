import { AddedDeclarations } from "@dagfold/ir";
import { Optimizer, partCount } from "./optimizer.ts";
import { checkSource } from "./option_checks.ts";
import type { PipelineOptions } from "./options.ts";
import type { Statistics } from "./pass_runner.ts";
import type { Remark } from "./remarks.ts";

export interface OptimizeOptions extends PipelineOptions {
  /** Names the source in messages. */
  fileName?: string;
}

export interface Optimized<Output> {
  output: Output;
  statistics: Statistics;
  warnings: string[];
  /** Empty without the option `remarks`. */
  remarks: Remark[];
}

function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/**
 * Combines a module of textual LLVM IR. The output is text or bytes, like the source.
 * Throws `SourceError` for bad IR or rules, and `OptionError` for bad options.
 */
export function optimize(source: string, options?: OptimizeOptions): Optimized<string>;
export function optimize(source: Uint8Array, options?: OptimizeOptions): Optimized<Uint8Array>;
export function optimize(source: string | Uint8Array, options: OptimizeOptions = {}): Optimized<string | Uint8Array> {
  checkSource(source);
  const optimizer = new Optimizer(options);
  const input = typeof source === "string" ? new TextEncoder().encode(source) : source;
  optimizer.read(input.length, { fileName: options.fileName, fill: (bytes) => bytes.set(input) });
  const declarations = new AddedDeclarations();
  const chunks = Array.from({ length: partCount(input.length) }, (_, index) => {
    const part = optimizer.combinePart(index);
    declarations.add(part);
    return part.text.slice();
  });
  const bytes = concatenate([...chunks, declarations.text()]);
  const output = typeof source === "string" ? new TextDecoder().decode(bytes) : bytes;
  return { output, statistics: optimizer.statistics(), warnings: optimizer.warnings, remarks: optimizer.remarks };
}
