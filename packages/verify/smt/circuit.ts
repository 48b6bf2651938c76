// Each kind of term as a circuit over decision diagrams.
import { type Diagram, type Edge, ONE, ZERO } from "./diagram.ts";
import type { Term } from "./term.ts";

/** One edge for each bit, the lowest first. */
export type Word = Edge[];

function constantWord(width: number, value: bigint): Word {
  return Array.from({ length: width }, (_, index) => Number((value >> BigInt(index)) & 1n));
}

function invert(a: Word): Word {
  return a.map((edge) => edge ^ 1);
}

function moveUp(a: Word, by: number): Word {
  return a.map((_, index) => (index < by ? ZERO : a[index - by]));
}

function choose(diagram: Diagram, condition: Edge, yes: Word, no: Word): Word {
  return yes.map((edge, index) => diagram.ite(condition, edge, no[index]));
}

function add(diagram: Diagram, a: Word, b: Word, carryIn: Edge = ZERO): Word {
  let carry = carryIn;
  return a.map((edge, index) => {
    const differ = diagram.xor(edge, b[index]);
    const sum = diagram.xor(differ, carry);
    if (index + 1 < a.length) carry = diagram.ite(differ, carry, edge);
    return sum;
  });
}

function less(diagram: Diagram, a: Word, b: Word): Edge {
  return a.reduce((below, edge, index) => diagram.ite(diagram.xor(edge, b[index]), b[index], below), ZERO);
}

/** Adds `a * factor`, taking a run of ones as one addition and one subtraction. */
function addMultiple(diagram: Diagram, start: Word, a: Word, factor: bigint): Word {
  let total = start;
  let rest = factor;
  for (let place = 0; rest !== 0n && place < a.length; place++, rest >>= 1n) {
    if ((rest & 3n) === 1n) total = add(diagram, total, moveUp(a, place));
    else if ((rest & 3n) === 3n) {
      total = add(diagram, total, invert(moveUp(a, place)), ONE);
      rest += 1n;
    }
  }
  return total;
}

function multiply(diagram: Diagram, a: Word, b: Word): Word {
  let total = constantWord(a.length, 0n);
  for (const [place, edge] of b.entries()) {
    if (edge !== ZERO) total = choose(diagram, edge, add(diagram, total, moveUp(a, place)), total);
  }
  return total;
}

function divide(diagram: Diagram, a: Word, b: Word): { udiv: Word; urem: Word } {
  const quotient: Word = [];
  const divisor = [...b, ZERO];
  let remainder = constantWord(a.length, 0n);
  for (let place = a.length - 1; place >= 0; place--) {
    const next = [a[place], ...remainder];
    quotient[place] = less(diagram, next, divisor) ^ 1;
    const taken = b.map((edge) => diagram.and(edge, quotient[place]) ^ 1);
    remainder = add(diagram, next.slice(0, -1), taken, ONE);
  }
  return { udiv: quotient, urem: remainder };
}

function shiftDown(diagram: Diagram, a: Word, amount: Word, fill: Edge): Word {
  let result = a;
  let tooFar = ZERO;
  for (const [place, edge] of amount.entries()) {
    if (2 ** place >= a.length) tooFar = diagram.or(tooFar, edge);
    else {
      const before = result;
      result = before.map((kept, index) => diagram.ite(edge, before[index + 2 ** place] ?? fill, kept));
    }
  }
  return result.map((edge) => diagram.ite(tooFar, fill, edge));
}

/** The bits of a term, given those of its operands. */
export function circuit(diagram: Diagram, term: Term, operands: Word[]): Word {
  const [a, b, c] = operands;
  switch (term.kind) {
    case "variable":
    case "apply":
    case "sealed":
      throw new Error(`a term of the kind ${term.kind} has no circuit`);
    case "constant":
      return constantWord(term.width, term.value);
    case "not":
      return invert(a);
    case "and":
      return operands.reduce((left, right) => left.map((edge, index) => diagram.and(edge, right[index])));
    case "xor":
      return operands.reduce((left, right) => left.map((edge, index) => diagram.xor(edge, right[index])));
    case "sum":
      return operands.reduce(
        (total, word, index) => addMultiple(diagram, total, word, term.factors[index]),
        constantWord(term.width, term.value),
      );
    case "product":
      return operands.reduce((left, right) => multiply(diagram, left, right));
    case "udiv":
    case "urem":
      return divide(diagram, a, b)[term.kind];
    case "shl":
      return shiftDown(diagram, [...a].reverse(), b, ZERO).reverse();
    case "lshr":
      return shiftDown(diagram, a, b, ZERO);
    case "ashr":
      return shiftDown(diagram, a, b, a[a.length - 1]);
    case "concat":
      return [...operands].reverse().flat();
    case "extract":
      return a.slice(Number(term.value), Number(term.value) + term.width);
    case "sext":
      return Array.from({ length: term.width }, (_, index) => a[Math.min(index, a.length - 1)]);
    case "ite":
      return choose(diagram, a[0], b, c);
    case "eq":
      return [a.reduce((same, edge, index) => diagram.and(same, diagram.xor(edge, b[index]) ^ 1), ONE)];
    case "ult":
      return [less(diagram, a, b)];
  }
}
