// The terms and the interpreter are written apart. On constants they must agree, for every operation and flag.
import { expect, test } from "vitest";
import { parseForVerification, verifyFunction } from "../functions/verify.ts";
import { Interpreter } from "../interpreter/mod.ts";
import { Sampler } from "../smt/sample.ts";

const floats = { half: [5, 10], bfloat: [8, 7], float: [8, 23], double: [11, 52] };
const widthOf = (type) => (floats[type] ? 1 + floats[type][0] + floats[type][1] : Number(type.slice(1)));
const sampler = new Sampler();

function draw(type) {
  if (!floats[type]) return sampler.biased(widthOf(type), [BigInt(widthOf(type))]);
  const [exponent, fraction] = floats[type];
  const nearOne = 2n ** BigInt(exponent - 1) + BigInt(sampler.below(14) - 4);
  const high = (sampler.random(1) << BigInt(exponent)) | (sampler.below(2) ? nearOne : sampler.biased(exponent, []));
  return (high << BigInt(fraction)) | sampler.biased(fraction, []);
}

const binary = (name, type, result = type) => [`${name} ${type} %0, %1`, result, [type, type]];
const cast = (name, from, to) => [`${name} ${from} %0 to ${to}`, to, [from]];
const call = (name, result, types, extra = "") => [
  `call ${result} @llvm.${name}(${types.map((type, index) => `${type} %${index}`)}${extra})`,
  result,
  types,
];
const list = (text) => text.split(/,\s*/);

const integerCases = (type) => [
  ...list(`add nsw, add nuw, sub nsw, sub nuw, mul nsw, mul nuw, shl, shl nsw, shl nuw, lshr exact, ashr exact, ashr,
    udiv exact, sdiv, sdiv exact, urem, srem, or disjoint`).map((name) => binary(name, type)),
  ...list("sle, ugt, samesign slt").map((name) => binary(`icmp ${name}`, type, "i1")),
  ...list("umin, smax, uadd.sat, sadd.sat, usub.sat, ssub.sat, ushl.sat, sshl.sat").map((name) =>
    call(`${name}.${type}`, type, [type, type]),
  ),
  ...list("abs, ctlz, cttz").map((name) => call(`${name}.${type}`, type, [type], ", i1 true")),
  ...list("ctpop, bitreverse").map((name) => call(`${name}.${type}`, type, [type])),
  ...list("fshl, fshr").map((name) => call(`${name}.${type}`, type, [type, type, type])),
  call(`scmp.i2.${type}`, "i2", [type, type]),
  ...list("trunc nsw, trunc nuw").map((name) => cast(name, type, "i3")),
];

const floatCases = (type) => [
  ...list("fadd, fsub, fmul, fdiv, fadd ninf").map((name) => binary(name, type)),
  ...list("ole, ugt, one").map((name) => binary(`fcmp ${name}`, type, "i1")),
  ...list("sqrt, floor, ceil, trunc, round, roundeven").map((name) => call(name, type, [type])),
  ...list("minimum, maxnum, copysign").map((name) => call(name, type, [type, type])),
  call("ldexp", type, [type, "i8"]),
  call("fma", type, [type, type, type]),
  call("is.fpclass", "i1", [type], ", i32 665"),
  ...["i5", "i64"].flatMap((integer) => [
    ...list("fptosi, fptoui").flatMap((name) => [cast(name, type, integer), call(`${name}.sat`, integer, [type])]),
    ...list("sitofp, uitofp").map((name) => cast(name, integer, type)),
  ]),
  ...(type === "double" ? [] : [cast("fptrunc", "double", type), cast("fpext", type, "double")]),
];

const SAMPLES = Number(process.env.SAMPLES ?? 4);

test.each([...["i5", "i64"].flatMap(integerCases), ...Object.keys(floats).flatMap(floatCases)])(
  "%s",
  async (text, result, types) => {
    const wide = `i${widthOf(result)}`;
    for (let round = 0; round < SAMPLES; round++) {
      const operands = types.map((type, index) => `%${index} = bitcast i${widthOf(type)} ${draw(type)} to ${type}`);
      const computed = `define ${wide} @computed() {\nentry:\n${operands.join("\n")}\n%r = ${text}
      %bits = bitcast ${result} %r to ${wide}\nret ${wide} %bits\n}\n`;
      const bodiesOf = (source) => {
        const module = parseForVerification(source);
        return module.functions.map((definition) => module.parseBody(definition));
      };
      const { kind, value } = new Interpreter(bodiesOf(computed)[0]).run({ arguments: [] });
      const ending = kind === "returned" ? `ret ${wide} ${value}` : "unreachable";
      const [operation, answer] = bodiesOf(`${computed}define ${wide} @answer() {\n${ending}\n}`);
      expect((await verifyFunction(operation, answer)).verdict, computed + ending).toBe("proved");
      // A NaN, and what is made of one, has other allowed values.
      const [exponent, fraction] = floats[result] ?? [];
      const mayChoose =
        exponent &&
        typeof value === "bigint" &&
        (text.includes("maxnum") ||
          BigInt.asUintN(exponent, value >> BigInt(fraction)) === 2n ** BigInt(exponent) - 1n);
      if (!mayChoose) expect((await verifyFunction(answer, operation)).verdict, computed + ending).toBe("proved");
    }
  },
);
