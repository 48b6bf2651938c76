import { ModuleWriter, parseModule } from "@dagfold/ir";
import { checkOptions, checkSource } from "./option_checks.ts";
import { Pipeline, type PipelineOptions, type Statistics } from "./pipeline.ts";

export interface OptimizeOptions extends PipelineOptions {
  /** Names the source in messages. */
  fileName?: string;
}

export interface Optimized<Output> {
  output: Output;
  statistics: Statistics;
  warnings: string[];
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
  checkOptions(options);
  const module = parseModule(source, { fileName: options.fileName });
  const pipeline = new Pipeline(module, options);
  const chunks: Uint8Array[] = [];
  const writer = new ModuleWriter(module, (chunk) => chunks.push(chunk));
  pipeline.processAll(module.functions, (span) =>
    writer.replace(span, { text: span.text.slice(), declarations: span.declarations }),
  );
  writer.finish();
  const bytes = concatenate(chunks);
  const output = typeof source === "string" ? new TextDecoder().decode(bytes) : bytes;
  return { output, statistics: pipeline.statistics(), warnings: pipeline.warnings };
}
