// Which calls the interpreter may answer as it likes, so that a run with such answers is one that a program can have.
import { type Attributes, type Body, NodeField, Op } from "@dagfold/ir";
import { roleOf } from "./attributes.ts";

const KEPT_PROMISE = /^(noundef|nonnull|range|signext|zeroext|nounwind|mustprogress)\b/;

/** LLVM knows what the functions of the C and C++ libraries do. This errs towards more names than it knows. */
const LIBRARY_NAME = new RegExp(
  `^(${[
    String.raw`[_?\x01].*|(str|stp|mem|wcs|wmem|fget|fput|getc|putc|get|put|vec_)[a-z].*|.*(printf|scanf|alloc|memalign).*`,
    "f?(open|close|read|write|flush|seek|tell|stat|error|eof|ileno|ork)(o|at|64|_unlocked)?|p(error|open|close|read|write)",
    "free|reallocf|abort|exit|atexit|b(cmp|copy|zero)|r?index|ato[ifl]l?|(ffs|fls)l*|l*abs|is(ascii|digit)|toascii|qsort",
    "(hton|ntoh)[ls]|exec[lv].*|c?(a?(sin|cos|tan)h?|atan2|sincos|cbrt|sqrt|hypot|pow|exp(2|10|m1)?|i?log(2|10|1p|b)?|abs)[fl]?",
    "(ceil|floor|trunc|l*round(even)?|l*rint|nearbyint|copysign|f(abs|dim|ma|mod)|f(min|max)(imum(_num)?)?|erfc?|[lt]gamma)[fl]?",
    "(ldexp|frexp|modf|scalbl?n|rem(ainder|quo)|next(after|toward)|nan)[fl]?",
  ].join("|")})$`,
);

export function textsOf({ result, parameters, function: own }: Attributes): string[] {
  return [...result, ...parameters.flat(), ...own];
}

/** A direct call, of which nothing is promised but values, not even by its name. */
export function promisesOnlyValues(body: Body, call: number): boolean {
  const { module } = body;
  const callee = body.operand(call, 0);
  const global = body.op(callee) === Op.Global ? body.global(callee) : undefined;
  if (global?.kind !== "function" || global.isIntrinsic || LIBRARY_NAME.test(global.name)) return false;
  const texts = [module.callAttributes(body, call), module.functionAttributes(global)].flatMap(textsOf);
  return texts.every((text) => KEPT_PROMISE.test(text) || text[0] === '"' || roleOf(text) === "hint");
}

/** Besides, the module does not define the callee, and it is called as it is declared. */
export function isOfUnknownFunction(body: Body, call: number): boolean {
  if (!promisesOnlyValues(body, call)) return false;
  const { module } = body;
  const [callee, ...rest] = body.operandsOf(call).filter((operand) => body.op(operand) !== Op.Block);
  const global = body.global(callee);
  const [site, declared] = [module.callAttributes(body, call), module.functionAttributes(global)];
  const [result, ...parameters] = [call, ...rest].map((each) => module.types.format(body.type(each)));
  return (
    !module.functions.some(({ name }) => name === global.name) &&
    rest.length === body.field(call, NodeField.A) &&
    site.callingConvention === declared.callingConvention &&
    module.types.format(global.valueType) === `${result} (${parameters.join(", ")})`
  );
}
