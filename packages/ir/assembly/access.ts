// Bytes, and records of 32-bit fields.

export function byteAt(address: usize): i32 {
  return load<u8>(address);
}

export function get(record: usize, field: i32): i32 {
  return load<i32>(record + ((field as usize) << 2));
}

export function set(record: usize, field: i32, value: i32): void {
  store<i32>(record + ((field as usize) << 2), value);
}

export function isDigit(byte: i32): bool {
  return ((byte - 0x30) as u32) < 10;
}

export function lengthOf(text: u64): usize {
  return ((71 - clz(text)) >> 3) as usize;
}

/** Whether up to eight bytes, given as `ascii("...")`, stand at `start`. */
export function hasText(start: usize, text: u64): bool {
  return (load<u64>(start) ^ text) << (clz(text) & 56) === 0;
}
