const LONGEST_NAME = 60;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function rounded(cost: number): string {
  return String(Number(cost.toFixed(1)));
}

/** Cuts the middle out of each long name in a message. Those of C++ run to thousands of characters. */
export function capNames(text: string): string {
  const half = LONGEST_NAME / 2;
  return text.replace(/[@%]\S+/g, (name) =>
    name.length > LONGEST_NAME ? `${name.slice(0, half)}…${name.slice(-half)}` : name,
  );
}
