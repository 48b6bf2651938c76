// Examples of the combines that are written as code. Each is also run before and after in the interpreter.
import { expect, test } from "vitest";
import { expectRefines } from "../../verify/testing/mod.ts";

export const LAYOUT = 'target datalayout = "e-i64:64"\n';

export interface Example {
  /** The module, without its data layout. */
  source: string;
  header?: string;
  /** A combine that must fire, or one that must not. */
  fires?: string;
  spares?: string;
  /** Text that the output must hold. */
  gives?: string;
}

export function testExamples(examples: Record<string, Example>): void {
  for (const [title, { source, header = LAYOUT, fires, spares, gives }] of Object.entries(examples)) {
    test(title, () => {
      const { output, hits } = expectRefines(header + source);
      if (fires) expect([...hits.keys()]).toContain(fires);
      if (spares) expect([...hits.keys()]).not.toContain(spares);
      if (gives) expect(output).toContain(gives);
    });
  }
}
