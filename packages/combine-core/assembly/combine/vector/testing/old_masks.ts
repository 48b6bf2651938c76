const SHUFFLE = /^ {2}(%\S+) = (shufflevector <\d+ x ([^>]+)> .*, <(\d+) x i32> (undef|<[^<]*undef[^<]*>))$/gm;

/** Spells out what undef mask lanes meant up to LLVM 16, by a second shuffle that reads them from an undef vector. */
export function withOldMasks(text: string): string {
  return text.replace(SHUFFLE, (_line, name, shuffle, lane, count, mask) => {
    const entries = mask === "undef" ? Array(Number(count)).fill(mask) : mask.split(",");
    const lanes = entries.map((entry: string, index: number) => `i32 ${entry.includes("undef") ? count : index}`);
    const [inner, type] = [`%old.${name.slice(1)}`, `<${count} x ${lane}>`];
    return `  ${inner} = ${shuffle}\n  ${name} = shufflevector ${type} ${inner}, ${type} undef, <${count} x i32> <${lanes.join(", ")}>`;
  });
}
