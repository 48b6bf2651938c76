// `--remarks`, in the format of clang's, which editors and build tools already read.
import type { Remark } from "@dagfold/combine-core";
import { report } from "./io/streams.ts";

/** A loop without debug info has only `fileName` for its place. */
export function reportRemarks(remarks: readonly Remark[], fileName: string): void {
  for (const { functionName, location, costBefore, costAfter } of remarks) {
    const place = location ? `${location.file}:${location.line}:${location.column}` : fileName;
    const text = `loop in '${functionName}' improved: cost per iteration ${costBefore} -> ${costAfter}`;
    report(`${place}: remark: ${text} [-Rpass=dagfold]`);
  }
}
