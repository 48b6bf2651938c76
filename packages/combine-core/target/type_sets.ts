// Sets of type classes, as the 64 bits that table.ts describes.
import { TargetError } from "./target.ts";

/** In the order of `Element`. */
const ELEMENTS = ["i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64"];
const LANE_COUNTS = [1, 2, 4, 8, 16, 32, 64, 128];

function parseType(name: string, vectorBits: number): bigint {
  const [, vector, count, element = ""] = /^(v(\d*))?([if]\d+)$/.exec(name) ?? [];
  const laneBits = Math.max(8, Number(element.slice(1)));
  const fits = (lanes: number): boolean =>
    vector === "v" ? lanes > 1 && lanes * laneBits <= vectorBits : lanes === Number(count ?? 1);
  if (!ELEMENTS.includes(element) || !LANE_COUNTS.some(fits)) throw new TargetError(`there is no type '${name}'`);
  let set = 0n;
  for (const [logarithm, lanes] of LANE_COUNTS.entries()) {
    if (fits(lanes)) set |= 1n << BigInt(logarithm * 8 + ELEMENTS.indexOf(element));
  }
  return set;
}

/** Reads names such as `i32 v4f32 vi8`, with spaces or bars between them. */
export function parseTypeSet(names: string, vectorBits: number): bigint {
  return (names.match(/[^\s|]+/g) ?? []).reduce((set, name) => set | parseType(name, vectorBits), 0n);
}
