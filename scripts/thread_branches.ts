// `a && b` compiles to code that computes 0 or 1, which a second branch then tests. Neither Binaryen nor V8 joins the two,
// so this pass does, on the folded text of a module: each part of a condition jumps straight to where its value leads.

type Form = string | Form[];
type List = Form[];

interface Targets {
  whenTrue: string;
  whenFalse: string;
}

const TOKEN = /;;.*|\$?"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g;

function parse(text: string): Form {
  const open: List[] = [[]];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === "(") open.push([]);
    else if (!token.startsWith(";;")) {
      const form = token === ")" ? (open.pop() as List) : token;
      open[open.length - 1].push(form);
    }
  }
  return open[0][0];
}

function print(form: Form): string {
  return typeof form === "string" ? form : `(${form.map(print).join(" ")})`;
}

/** The parts of a `block` or an `if`. `result` is a list of one form or none. */
function partsOf([, ...parts]: List): { label: string | undefined; result: List; body: List[] } {
  const label = typeof parts[0] === "string" ? (parts.shift() as string) : undefined;
  const result = parts[0]?.[0] === "result" ? parts.splice(0, 1) : [];
  return { label, result, body: parts as List[] };
}

/** `(drop (br_if label constant condition))`. */
function isConstantExit([name, exit]: List): boolean {
  return name === "drop" && exit[0] === "br_if" && exit[2][0] === "i32.const";
}

/** Whether all jumps to a label are of the two kinds that `rewrite` can redirect. */
function hasPlainExits(form: Form, label: string): boolean {
  if (typeof form === "string") return form !== label;
  if (form[0] === "br" && form[1] === label) return hasPlainExits(form[2], label);
  if (isConstantExit(form) && form[1][1] === label) return hasPlainExits(form[1][3], label);
  return form.every((part) => hasPlainExits(part, label));
}

function hasBranches(condition: List): boolean {
  if (condition[0] === "i32.eqz") return hasBranches(condition[1] as List);
  if (condition[0] !== "if" && condition[0] !== "block") return false;
  const { label, result, body } = partsOf(condition);
  return result.length > 0 && (label === undefined || (condition[0] === "block" && hasPlainExits(body, label)));
}

class Threader {
  private labelCount = 0;
  /** For the blocks that are being dissolved into a condition. */
  private readonly exits = new Map<Form, Targets>();

  rewrite(form: Form): Form {
    if (typeof form === "string") return form;
    const exit = form[0] === "br" && this.exits.get(form[1]);
    if (exit) return ["block", ...this.jump(form[2] as List, exit)];
    const constantExit = isConstantExit(form) && this.exits.get(form[1][1]);
    if (constantExit) {
      const [, , value, condition] = form[1];
      return this.rewrite(["br_if", value[1] === "0" ? constantExit.whenFalse : constantExit.whenTrue, condition]);
    }
    if (form[0] === "br_if" && form.length === 3 && hasBranches(form[2] as List)) {
      const whenFalse = this.newLabel();
      return ["block", whenFalse, ...this.jump(form[2] as List, { whenTrue: form[1] as string, whenFalse })];
    }
    if (form[0] === "if" && hasBranches(partsOf(form).body[0])) return this.rewriteIf(form);
    return form.map((part) => this.rewrite(part));
  }

  private rewriteIf(form: List): Form {
    const { label = this.newLabel(), result, body } = partsOf(form);
    const [condition, ...arms] = body;
    const [whenTrue, whenFalse = []] = arms.map(([, ...forms]) => forms.map((part) => this.rewrite(part)));
    const leave = ["br", label, ...whenTrue.splice(whenTrue.length - result.length)];
    return ["block", label, ...result, this.choose(condition, [...whenTrue, leave]), ...whenFalse];
  }

  /** Runs `forms`, which end in a jump, if the condition holds. */
  private choose(condition: List, forms: List): Form {
    const [whenTrue, whenFalse] = [this.newLabel(), this.newLabel()];
    return ["block", whenFalse, ["block", whenTrue, ...this.jump(condition, { whenTrue, whenFalse })], ...forms];
  }

  /** Computes a condition, and leaves for one of the targets. */
  private jump(condition: List, targets: Targets): List {
    const { whenTrue, whenFalse } = targets;
    if (condition[0] === "i32.const") return [["br", condition[1] === "0" ? whenFalse : whenTrue]];
    if (condition[0] === "i32.eqz")
      return this.jump(condition[1] as List, { whenTrue: whenFalse, whenFalse: whenTrue });
    if (!hasBranches(condition))
      return [
        ["br_if", whenTrue, this.rewrite(condition)],
        ["br", whenFalse],
      ];
    const { label, body } = partsOf(condition);
    if (condition[0] === "if") {
      const [first, second] = body.slice(1).map(([, ...forms]) => this.jumpOnLast(forms, targets));
      return [this.choose(body[0], first), ...second];
    }
    if (label) this.exits.set(label, targets);
    const forms = this.jumpOnLast(body, targets);
    if (label) this.exits.delete(label);
    return forms;
  }

  private jumpOnLast(forms: List, targets: Targets): List {
    return [...forms.slice(0, -1).map((form) => this.rewrite(form)), ...this.jump(forms.at(-1) as List, targets)];
  }

  private newLabel(): string {
    return `$threaded${this.labelCount++}`;
  }
}

/** Takes text as Binaryen writes it, in which no label hides another. */
export function threadBranches(text: string): string {
  return print(new Threader().rewrite(parse(text)));
}
