import { coreFor, type FunctionValue } from "./lanes_core.ts";

/**
 * Whether every lane of a vector is known to be poison or equal to every other lane that is not.
 *
 * With an `index`, also either all lanes are poison or that lane is not, and a shuffle qualifies only if it broadcasts
 * that very lane. An undef mask lane counts as poison, as it does since LLVM 17.
 */
export function isSplatValue(value: FunctionValue, index?: number): boolean {
  if (index !== undefined && !(Number.isInteger(index) && index >= 0 && index < 2 ** 31)) {
    throw new RangeError(`a lane index must be a whole number from 0, not ${index}`);
  }
  return coreFor(value).exports.askIsSplat(value.node, index ?? -1) !== 0;
}

/**
 * The scalar that a vector broadcasts, if the function has one: an argument, an instruction or a constant.
 * A constant that has no row of its own comes with a copy of the body that holds it.
 */
export function getSplatValue(value: FunctionValue): FunctionValue | undefined {
  const { core, exports } = coreFor(value);
  const node = exports.askSplatScalar(value.node);
  if (node === 0) return undefined;
  return { body: node < value.body.nodeCount ? value.body : core.body().clone(), node };
}
