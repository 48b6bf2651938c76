// Conversions, minima and maxima of NVPTX, x86 and WebAssembly, on constants. Their names spell out how they round.

import { calleeNameOf } from "../../analysis/attributes.ts";
import { foldToInteger, valueOfFloat } from "../../analysis/folding/floats.ts";
import { floatConstant, intConstant, intOf, laneOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { kindOf } from "../../graph/types.ts";
import { Node, Op, Trait, TypeKind } from "../../ir.ts";
import { encodeFloat, fitsInDouble, isDenormal } from "../../numbers/float.ts";
import { isNegative, signedMin } from "../../numbers/integer.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { argument, onCall } from "./known.ts";

const TARGET_FLOAT = defineCombine("target-float", "Computes a target's conversion, minimum or maximum of constants");

/** The NaN that PTX gives in single precision. */
const PTX_NAN: u64 = 0x7fffffff;

function isFloatConstant(value: Node): bool {
  return opOf(value) === Op.Float && fitsInDouble(kindOf(typeOf(value)));
}

function ptxOperand(constant: Node, name: string): f64 {
  const value = valueOfFloat(constant);
  return name.includes(".ftz") && isDenormal(value, kindOf(typeOf(constant))) ? copysign(0, value) : value;
}

/** PTX saturates. What it makes of a NaN depends on the sizes. */
function foldPtxConversion(call: Node): Node {
  const name = calleeNameOf(call);
  const source = argument(call, 0);
  if (!isFloatConstant(source)) return 0;
  const value = ptxOperand(source, name);
  const width = widthOf(call);
  if (isNaN(value)) return intConstant(typeOf(call), max(width, widthOf(source)) === 64 ? signedMin(width) : 0);
  let whole = name.includes(".rn") ? nearest(value) : value;
  if (name.includes(".rm") || name.includes(".rp")) whole = name.includes(".rm") ? floor(value) : ceil(value);
  return foldToInteger(name.includes("2u") ? Op.FPToUISat : Op.FPToSISat, typeOf(call), whole);
}

function foldPtxExtreme(call: Node): Node {
  const name = calleeNameOf(call);
  const kind = kindOf(typeOf(call));
  // An undef may equal the other operand.
  const first = argument(call, (opOf(argument(call, 0)) === Op.Undef) as i32);
  const second = argument(call, (opOf(argument(call, 1)) !== Op.Undef) as i32);
  if (!isFloatConstant(first) || !isFloatConstant(second) || kind < TypeKind.Float) return 0;
  const joinsSigns = name.includes(".xorsign.abs");
  const x = joinsSigns ? abs(ptxOperand(first, name)) : ptxOperand(first, name);
  const y = joinsSigns ? abs(ptxOperand(second, name)) : ptxOperand(second, name);
  let result = name.includes("fmin") ? min(x, y) : max(x, y);
  if (isNaN(result) && !name.includes(".nan")) result = isNaN(x) ? y : x;
  if (isNaN(result)) return kind === TypeKind.Float ? floatConstant(typeOf(call), PTX_NAN) : 0;
  const isFlipped = joinsSigns && isNegative(intOf(first) ^ intOf(second), widthOf(call));
  return floatConstant(typeOf(call), encodeFloat(isFlipped ? -result : result, kind));
}

/** Only a value that fits and, unless the conversion truncates, is whole: no mode changes that, and nothing traps. */
function foldFittingConversion(call: Node): Node {
  const name = calleeNameOf(call);
  const source = laneOf(argument(call, 0), 0);
  if (!isFloatConstant(source) || hasTrait(Trait.StrictFloat)) return 0;
  const value = valueOfFloat(source);
  if (!name.includes("cvtt") && !name.includes("trunc") && value !== trunc(value)) return 0;
  const isUnsigned = name.includes("usi") || name.includes("unsigned");
  const result = foldToInteger(isUnsigned ? Op.FPToUI : Op.FPToSI, typeOf(call), value);
  return opOf(result) === Op.Int ? result : 0;
}

export function knowTargetFloatCalls(): void {
  const ptx = "f2i.r* f2ui.r* f2ll.r* f2ull.r* d2i.r* d2ui.r* d2ll.r* d2ull.r*";
  onCall(TARGET_FLOAT, "llvm.nvvm.", ptx, "i?", foldPtxConversion);
  onCall(TARGET_FLOAT, "llvm.nvvm.", "fmin.* fmax.*", "fff", foldPtxExtreme);
  const sse = "sse.cvtss2si* sse.cvttss2si* sse2.cvtsd2si* sse2.cvttsd2si*";
  const avx512 = " avx512.vcvtss2* avx512.vcvtsd2* avx512.cvttss2* avx512.cvttsd2*";
  onCall(TARGET_FLOAT, "llvm.x86.", sse + avx512, "i?*", foldFittingConversion);
  onCall(TARGET_FLOAT, "llvm.wasm.", "trunc.signed trunc.unsigned", "i?", foldFittingConversion);
}
