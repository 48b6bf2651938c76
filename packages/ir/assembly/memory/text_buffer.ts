import { Vector } from "./vector.ts";

/** A vector of bytes. Throughout the engine, a string has one character for each byte, so that any encoding survives. */
@unmanaged
export class TextBuffer extends Vector {
  /** Appends `count` bytes for the caller to fill, and gives their address. */
  extend(count: i32): usize {
    this.reserve(this.length + count, 1);
    this.length += count;
    return this.start + ((this.length - count) as usize);
  }

  addByte(byte: i32): void {
    store<u8>(this.extend(1), byte);
  }

  addBytes(from: usize, count: i32): void {
    memory.copy(this.extend(count), from, count);
  }

  add(text: string): void {
    const to = this.extend(text.length);
    for (let index = 0; index < text.length; index++) store<u8>(to + index, text.charCodeAt(index));
  }

  /** In decimal. */
  addNumber(value: u64): void {
    let count = 1;
    for (let rest = value; rest >= 10; rest /= 10) count++;
    const to = this.extend(count);
    for (let rest = value; count > 0; rest /= 10) store<u8>(to + --count, 0x30 + ((rest % 10) as i32));
  }

  toString(): string {
    return stringAt(this.start, this.length);
  }
}

/** A string in the scratch arena, whose characters are yet to be written. */
export function newString(length: i32): string {
  return changetype<string>(__new((length as usize) << 1, idof<string>()));
}

export function stringAt(bytes: usize, length: i32): string {
  const text = newString(length);
  for (let index: usize = 0; index < (length as usize); index++) {
    store<u16>(changetype<usize>(text) + (index << 1), load<u8>(bytes + index));
  }
  return text;
}

const digits = new TextBuffer();

export function decimal(value: u64): string {
  digits.clear();
  digits.addNumber(value);
  return digits.toString();
}
