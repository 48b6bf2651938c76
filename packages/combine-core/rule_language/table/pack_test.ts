import fc from "fast-check";
import { expect, test } from "vitest";
import { packTable, unpackTable } from "./pack.ts";

test("packing keeps every word", () => {
  const tables = fc.oneof(fc.int32Array(), fc.int32Array({ min: -5, max: 2000 }));
  fc.assert(
    fc.property(tables, (table) => {
      expect(packTable(table)).toMatch(/^[ -~]*$/);
      expect(unpackTable(packTable(table))).toEqual(table);
    }),
    { seed: 1 },
  );
});
