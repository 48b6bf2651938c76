import { TypeKind } from "@dagfold/ir";
import { Choices } from "./choices.ts";
import type { FloatFormat } from "./float_format.ts";
import type { Outcome } from "./interpreter.ts";
import type { Event } from "./machine.ts";
import { formatAddress, type MemoryObject } from "./memory.ts";
import { partOf, type Shape } from "./shape.ts";
import { canBe, type Lane, type Value, Varying } from "./values.ts";

/** The fewest digits that read back as the same value. */
function formatFloat(bits: bigint, format: FloatFormat): string {
  if (format.isNaN(bits)) return `nan(0x${bits.toString(16)})`;
  const sign = bits >= format.signBit ? "-" : "";
  const magnitude = format.magnitude(bits);
  if (magnitude === format.infinity) return `${sign}inf`;
  const value = format.toNumber(magnitude);
  let digits = 1;
  while (format.fromNumber(Number(value.toPrecision(digits))) !== magnitude) digits++;
  const text = String(Number.isInteger(value) && value < 2 ** 53 ? value : Number(value.toPrecision(digits)));
  return sign + (/[.e]/.test(text) ? text : `${text}.0`);
}

function formatLane(lane: Lane, shape: Shape): string {
  if (typeof lane === "string") return lane;
  if (lane instanceof Varying) {
    const first = lane.sample(new Choices());
    const varies = canBe(lane, shape.bits, (sample) => sample !== first) === "yes";
    return varies ? `undef(such as ${formatLane(first, shape)})` : formatLane(first, shape);
  }
  if (shape.float) return formatFloat(lane, shape.float);
  if (shape.isPointer) return formatAddress(lane);
  if (shape.kind !== TypeKind.Integer) return `0x${lane.toString(16)}`;
  return shape.bits === 1 ? String(lane === 1n) : String(BigInt.asIntN(shape.bits, lane));
}

/** A value without its type, such as `<1, poison>`. Integers are signed, as in LLVM's text. */
export function formatRuntimeValue(value: Value, shape: Shape): string {
  if (!Array.isArray(value)) return formatLane(value, shape);
  const parts = value.map((part, index) => formatRuntimeValue(part, partOf(shape, index))).join(", ");
  return shape.kind === TypeKind.Vector ? `<${parts}>` : shape.kind === TypeKind.Array ? `[${parts}]` : `{${parts}}`;
}

export function formatTypedValue(value: Value, shape: Shape): string {
  return shape.kind === TypeKind.Void ? "void" : `${shape.text} ${formatRuntimeValue(value, shape)}`;
}

export function formatByte(byte: Lane | undefined): string {
  return typeof byte === "bigint" ? byte.toString(16).padStart(2, "0") : byte === "poison" ? byte : "undef";
}

export function formatObject({ address, bytes }: MemoryObject): string {
  return `${formatAddress(address)}: ${Array.from(bytes, formatByte).join(" ")}`;
}

export function formatEvent({ name, arguments: values, shapes }: Event): string {
  return `${name}(${values.map((value, index) => formatTypedValue(value, shapes[index])).join(", ")})`;
}

/** The returned value, or why and where the run stopped. */
export function formatOutcome(outcome: Outcome): string {
  if (outcome.kind === "returned") return formatTypedValue(outcome.value, outcome.shape);
  const { kind, reason, instruction, functionName } = outcome;
  const place = instruction ? `in @${functionName} at \`${instruction}\`` : `on entry to @${functionName}`;
  return `${kind === "undefined-behavior" ? "undefined behaviour" : "stopped"} ${place}: ${reason}`;
}
