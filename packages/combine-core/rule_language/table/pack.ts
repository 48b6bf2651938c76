// A table as printable text, for the bundle. Most words are one character, so gzip sees the repeats that base64 hides.

const FIRST = "(".charCodeAt(0);
/** A digit below this ends a word. The `BASE` digits from it up say that another follows. */
const LAST_DIGITS = 72;
const BASE = 14;

export function packTable(table: Int32Array): string {
  const characters = [`${table.length} `];
  for (const word of table) {
    // The few negative words are mostly -1.
    let rest = (word + 2) >>> 0;
    for (; rest >= LAST_DIGITS; rest = Math.floor((rest - LAST_DIGITS) / BASE)) {
      characters.push(String.fromCharCode(FIRST + LAST_DIGITS + ((rest - LAST_DIGITS) % BASE)));
    }
    characters.push(String.fromCharCode(FIRST + rest));
  }
  return characters.join("");
}

export function unpackTable(text: string): Int32Array {
  const table = new Int32Array(Number.parseInt(text, 10));
  for (let index = 0, at = text.indexOf(" ") + 1; index < table.length; index++) {
    let word = 0;
    for (let weight = 1, digit = LAST_DIGITS; digit >= LAST_DIGITS; weight *= BASE) {
      digit = text.charCodeAt(at++) - FIRST;
      word += digit * weight;
    }
    table[index] = word - 2;
  }
  return table;
}
