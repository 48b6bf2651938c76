// The string of `target datalayout`.
import { Byte } from "../../model/byte.ts";
import { Limit } from "../../model/limit.ts";
import { decimal } from "../memory/text_buffer.ts";
import { layout, Subject } from "../model/data_layout.ts";
import { refuse } from "../model/errors.ts";
import { isDigit, isNameByte } from "../model/names.ts";

const MOST_DIGITS = 8;

/** Makes `text` the module's layout, or refuses it at `place`. */
export function parseDataLayout(text: string, place: i32): void {
  if (text.length > Limit.DataLayoutBytes) {
    refuse("a data layout is limited to " + decimal(Limit.DataLayoutBytes) + " bytes", place);
  }
  layout.reset();
  layout.isKnown = true;
  layout.text.add(text);
  const parts = text.split("-");
  for (let index = 0; text.length > 0 && index < parts.length; index++) {
    const part = new Part(parts[index]);
    if (!part.isWellFormed || !apply(part)) refuse("malformed data layout specification '" + parts[index] + "'", place);
  }
}

/** One specification, as in `p1(global):64:64`: letters, a number, a name and values. All but the letters may be missing. */
class Part {
  letters: string = "";
  number: i32 = 0;
  values: i32[] = [];
  isWellFormed: bool = true;
  private at: i32 = 0;

  constructor(private text: string) {
    while (isLetter(this.peek())) this.at++;
    this.letters = text.substring(0, this.at);
    if (this.letters === "m") this.require(text.length === 3 && this.eat(Byte.Colon) && isLetter(this.peek()));
    else this.readNumbers();
  }

  private readNumbers(): void {
    if (isDigit(this.peek())) this.number = this.readNumber();
    if (this.eat(Byte.OpenParen)) {
      while (isNameByte(this.peek())) this.at++;
      this.require(this.eat(Byte.CloseParen));
    }
    while (this.eat(Byte.Colon)) this.values.push(this.readNumber());
    this.require(this.at === this.text.length);
  }

  /** 0 if it is missing. */
  value(index: i32): i32 {
    return index < this.values.length ? this.values[index] : 0;
  }

  private peek(): i32 {
    return this.at < this.text.length ? this.text.charCodeAt(this.at) : 0;
  }

  private eat(byte: Byte): bool {
    if (this.peek() !== byte) return false;
    this.at++;
    return true;
  }

  private readNumber(): i32 {
    const start = this.at;
    let value = 0;
    for (; isDigit(this.peek()); this.at++) value = value * 10 + this.peek() - Byte.Zero;
    this.require(this.at > start && this.at - start <= MOST_DIGITS);
    return value;
  }

  private require(holds: bool): void {
    if (!holds) this.isWellFormed = false;
  }
}

function isLetter(byte: i32): bool {
  return (byte | 0x20) >= Byte.LowerA && (byte | 0x20) <= Byte.LowerZ;
}

/** False if it makes no sense. */
function apply(part: Part): bool {
  const letters = part.letters;
  if (letters === "e" || letters === "E") layout.isBigEndian = letters === "E";
  else if (letters === "ni") layout.hasNonIntegralPointers = true;
  else if (letters === "P") layout.programAddressSpace = part.number;
  else if (letters === "A") layout.allocaAddressSpace = part.number;
  else if (letters === "G") layout.globalsAddressSpace = part.number;
  else if (letters === "a") {
    layout.aggregateAlignment = max(1, part.value(0) / 8);
    return part.value(0) === 0 || isAlignment(part.value(0));
  } else if (letters === "i" || letters === "f" || letters === "v") {
    const subject = letters === "i" ? Subject.Integer : letters === "f" ? Subject.Float : Subject.Vector;
    layout.specify(subject, part.number, part.value(0) / 8);
    return isAlignment(part.value(0));
  } else if (letters.startsWith("p")) {
    const pointer = layout.specify(Subject.Pointer, part.number, part.value(1) / 8);
    pointer.bits = part.value(0);
    pointer.indexBits = part.value(part.values.length > 3 ? 3 : 0);
    if (letters.includes("u") || letters.includes("e")) layout.hasNonIntegralPointers = true;
    return isAlignment(part.value(1)) && pointer.indexBits > 0 && pointer.indexBits <= pointer.bits;
  } else return ["m", "n", "s", "S", "Fi", "Fn"].includes(letters);
  return true;
}

function isAlignment(bits: i32): bool {
  return bits >= 8 && popcnt(bits) === 1;
}
