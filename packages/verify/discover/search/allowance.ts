import { countBits, type Term } from "./terms.ts";

/** How much a part of a replacement may cost. */
export interface Allowance {
  /** The new instructions that it has. */
  size: number;
  /** The most of the pattern's dying instructions that the whole may keep alive, and those that it keeps already. */
  mostKept: number;
  keeps: number;
}

export function affords({ mostKept, keeps }: Allowance, ...terms: Term[]): boolean {
  return countBits(terms.reduce((all, term) => all | term.keeps, keeps)) <= mostKept;
}

export function after(allowance: Allowance, size: number, term?: Term): Allowance {
  return { ...allowance, size: allowance.size - size, keeps: allowance.keeps | (term?.keeps ?? 0) };
}
