// Decides a narrow query by trying every input, in nested loops compiled for it. Multiplications and divisions of three
// bytes take a solver many seconds, and this a fraction of one.
import { conjuncts } from "./logic.ts";
import type { Answer } from "./query.ts";
import { isLogic, subterms, type Term } from "./term.ts";

/** Truth values are 32-bit masks, so this many flags need no loop: each bit of a mask is one setting of them. */
const FLAG_PATTERNS = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

/** A JavaScript expression. A term of width 1 is 0 or -1; any other is zero-extended to a signed 32-bit number. */
function expression(term: Term): string {
  const { width, operands } = term;
  const names = operands.map(({ id, width }) => (width === 1 && !isLogic(term) ? `(t${id}&1)` : `t${id}`));
  const [a, b, c] = names;
  const fit = (text: string): string => (width === 1 ? `-((${text})&1)` : `(${text})&${(2 ** width - 1) | 0}`);
  const bitwise = (text: string): string => (width === 1 ? text : fit(text));
  const signed = (text: string, size: number): string => `(${text}<<${32 - size}>>${32 - size})`;
  switch (term.kind) {
    case "variable":
    case "apply":
    case "sealed":
      throw new Error(`a term of the kind ${term.kind} has no expression`);
    case "constant":
      return fit(String(term.value));
    case "not":
      return bitwise(`~${a}`);
    case "and":
      return names.join("&");
    case "xor":
      return names.join("^");
    case "ite":
      return width === 1 ? `${a}&${b}|~${a}&${c}` : `${a}?${b}:${c}`;
    case "eq":
      return `${a}===${b}?-1:0`;
    case "ult":
      return `${a}>>>0<${b}>>>0?-1:0`;
    case "sum":
      return fit([term.value, ...names.map((name, index) => `Math.imul(${name},${term.factors[index]})`)].join("+"));
    case "product":
      return fit(names.reduce((left, right) => `Math.imul(${left},${right})`));
    case "udiv":
      return fit(`${b}===0?-1:(${a}>>>0)/(${b}>>>0)`);
    case "urem":
      return fit(`${b}===0?${a}:(${a}>>>0)%(${b}>>>0)`);
    case "shl":
      return fit(`${b}>>>0<${width}?${a}<<${b}:0`);
    case "lshr":
      return fit(`${b}>>>0<${width}?${a}>>>${b}:0`);
    case "ashr":
      return fit(`${signed(a, width)}>>(${b}>>>0<${width}?${b}:31)`);
    case "concat":
      return names.reduce((high, low, index) => `(${high})<<${operands[index].width}|${low}`);
    case "extract":
      return fit(`${a}>>>${term.value}`);
    case "sext":
      return fit(signed(a, operands[0].width));
  }
}

function dependentsOf(variable: Term, terms: readonly Term[]): Set<Term> {
  const found = new Set([variable]);
  for (const term of terms) if (term.operands.some((operand) => found.has(operand))) found.add(term);
  return found;
}

/** The loop that most terms depend on goes outside, unless another one is pruned by a condition on it alone. */
function orderLoops(formula: Term, dependents: Map<Term, Set<Term>>): Term[] {
  const sets = [...dependents.values()];
  const weight = (variable: Term): number => {
    const own = dependents.get(variable) as Set<Term>;
    const shares = conjuncts(formula).map((part) =>
      own.has(part) ? 1 / sets.filter((set) => set.has(part)).length : 0,
    );
    return own.size + 1000 * Math.max(...shares);
  };
  return [...dependents.keys()].sort((a, b) => weight(b) - weight(a));
}

/** The number of inputs that {@link enumerate} may have to try, or infinity if it cannot take the formula. */
export function inputCount(formula: Term): number {
  const terms = subterms([formula]);
  if (terms.some(({ kind, width }) => kind === "apply" || width > 32)) return Number.POSITIVE_INFINITY;
  const widths = terms.filter(({ kind }) => kind === "variable").map(({ width }) => width);
  const flags = Math.min(widths.filter((width) => width === 1).length, FLAG_PATTERNS.length);
  return 2 ** (widths.reduce((total, width) => total + width, 0) - flags);
}

/** `steps` bounds the number of terms evaluated. */
export function enumerate(formula: Term, steps: number): Answer {
  const terms = subterms([formula]).filter((term) => term !== formula || term.kind !== "and");
  const variables = terms.filter(({ kind }) => kind === "variable");
  const dependents = new Map(variables.map((variable) => [variable, dependentsOf(variable, terms)]));
  const flags = variables
    .filter(
      (flag) => flag.width === 1 && [...(dependents.get(flag) ?? [])].every((term) => term === flag || isLogic(term)),
    )
    .slice(0, FLAG_PATTERNS.length);
  for (const flag of flags) dependents.delete(flag);
  const loops = orderLoops(formula, dependents);
  const depthOf = (term: Term): number => loops.findLastIndex((loop) => dependents.get(loop)?.has(term)) + 1;

  const done = new Set(variables);
  const parts = conjuncts(formula).map((part) => ({ part, needs: subterms([part]) }));
  parts.sort((a, b) => a.needs.length - b.needs.length);
  let code = flags.map((flag, index) => `const t${flag.id}=${FLAG_PATTERNS[index] | 0};`).join("");
  code += "let live=-1;do{";
  for (let depth = 0; depth <= loops.length; depth++) {
    const compute = (wanted: readonly Term[]): string => {
      const due = wanted.filter((term) => !done.has(term) && depthOf(term) === depth);
      for (const term of due) done.add(term);
      return `${due.map((term) => `const t${term.id}=${expression(term)};`).join("")}spent+=${due.length + 1};`;
    };
    code += `let live${depth}=live${depth > 0 ? depth - 1 : ""};`;
    for (const { part, needs } of parts) {
      if (depthOf(part) === depth) code += `${compute(needs)}if((live${depth}&=t${part.id})===0)continue;`;
    }
    if (depth === loops.length) break;
    const { id, width } = loops[depth];
    code += `${compute(terms)}if((steps-=spent)<0)return;spent=0;`;
    code += `for(let i${id}=0;i${id}<${2 ** width};i${id}++){const t${id}=${width === 1 ? "-" : ""}i${id}|0;`;
  }
  code += `return[live${loops.length},${loops.map(({ id }) => `i${id}`)}]${"}".repeat(loops.length)}}while(false);return[]`;

  const found: number[] | undefined = new Function("steps", `let spent=0;${code}`)(steps);
  if (!found) return { status: "unknown" };
  if (found.length === 0) return { status: "unsatisfiable" };
  const [live, ...values] = found;
  const setting = 31 - Math.clz32(live & -live);
  const model = new Map(loops.map((variable, index) => [variable, BigInt(values[index])]));
  for (const [index, flag] of flags.entries()) model.set(flag, BigInt((setting >> index) & 1));
  return { status: "satisfiable", model };
}
