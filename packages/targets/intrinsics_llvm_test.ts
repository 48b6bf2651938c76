// The meaning that the interpreter and the prover give each target intrinsic, against the instruction itself.
import { IMMEDIATE, MachineOp, parseModule, TARGET_INTRINSICS } from "@dagfold/ir";
import { Interpreter, parseForVerification, parseInputs, verifyFunction } from "@dagfold/verify";
import { expect, onTestFinished, test } from "vitest";
import { Random } from "../verify/interpreter/choices.ts";
import { runnableMachines, Workbench } from "./testing/kernels/machines.ts";

const TRIALS = 8;
const FLOATS = [0.5, 1.5, -2.5, -0.25, 7.75, -1000.5, 2 ** 31, -(2 ** 31), 2 ** 33, -(2 ** 33)];

/** Any that the instruction can encode. */
function immediatesFor({ op, laneBits: [bits] }, random) {
  const flag = () => random.below(2);
  const signs = random.pick([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
  const rightShift = 1 + random.below(bits);
  const saturates = flag();
  return {
    [MachineOp.NarrowShifted]: [rightShift, saturates, flag(), ...(saturates ? signs : [0, 0]), flag()],
    [MachineOp.NarrowSaturated]: [...signs, flag()],
    [MachineOp.ShiftLeftInsert]: [rightShift - 1],
    [MachineOp.ShiftRightInsert]: [rightShift],
    [MachineOp.ShiftLeftSaturated]: [rightShift - 1],
    [MachineOp.ShiftRightRounded]: [rightShift, flag()],
    [MachineOp.MultiplyLong]: [flag(), flag()],
    [MachineOp.ConvertNearest]: [flag()],
  }[op];
}

function randomCall(intrinsic, random) {
  const { name, op, vectorBits, laneBits } = intrinsic;
  const immediates = immediatesFor(intrinsic, random);
  const operands = laneBits.slice(1).map((bits) => {
    if (bits === IMMEDIATE) return { type: "i32", value: immediates.shift() };
    const isFloat = op === MachineOp.ConvertNearest;
    const limit = 2 ** (bits - 1);
    const anyNumber = () =>
      random.pick([-limit, limit - 1, -1, random.below(limit) >> random.below(bits), -random.below(limit)]);
    const lane = () => (isFloat ? `float ${random.pick(FLOATS).toFixed(2)}` : `i${bits} ${anyNumber()}`);
    const lanes = Array.from({ length: vectorBits / bits }, lane);
    return { type: `<${lanes.length} x ${isFloat ? "float" : `i${bits}`}>`, value: `<${lanes.join(", ")}>` };
  });
  const type = `<${vectorBits / laneBits[0]} x i${laneBits[0]}>`;
  const call = (values) =>
    `call ${type} @llvm.${name}(${operands.map((one, at) => `${one.type} ${values[at]}`).join(", ")})`;
  const body = `%r = ${call(operands.map(({ value }) => value))}\nret ${type} %r`;
  const module = parseModule(`define ${type} @f() {\n${body}\n}`);
  const interpreter = new Interpreter(module.parseBody(module.functions[0]));
  const lanes = interpreter.run(parseInputs(interpreter, [])).value;
  return {
    name,
    type,
    operands,
    call,
    body,
    expected: `<${lanes.map((lane) => `i${laneBits[0]} ${lane}`).join(", ")}>`,
  };
}

function callsOf(isWanted, trials) {
  const random = new Random(1);
  return TARGET_INTRINSICS.filter(isWanted).flatMap((one) =>
    Array.from({ length: trials }, () => randomCall(one, random)),
  );
}

/** Volatile loads keep llc from folding the call. */
function kernelsFor({ type, operands, call, expected }, index, cpu) {
  const define = (name, lines) => `define i64 @${name}(ptr %out) "target-cpu"="${cpu}" {\n${lines}\nret i64 0\n}\n`;
  const vectors = [...operands.entries()].filter(([, one]) => one.type !== "i32");
  const loads = vectors.map(([at, one]) => `%x${at} = load volatile ${one.type}, ptr @x${index}.${at}\n`).join("");
  const values = operands.map((one, at) => (one.type === "i32" ? one.value : `%x${at}`));
  return [
    ...vectors.map(([at, one]) => `@x${index}.${at} = constant ${one.type} ${one.value}\n`),
    define(`machine${index}`, `${loads}%r = ${call(values)}\nstore ${type} %r, ptr %out, align 4`),
    define(`model${index}`, `store ${type} ${expected}, ptr %out, align 4`),
  ].join("");
}

const suites = {
  "x86-avx2": { cpu: "x86-64-v3", has: ({ name, vectorBits }) => name.startsWith("x86") && vectorBits < 512 },
  "x86-avx512": { cpu: "x86-64-v4", has: ({ vectorBits }) => vectorBits === 512 },
  "thumb2-mve": { cpu: "cortex-m55", has: ({ name }) => name.startsWith("arm") },
};

test.for(runnableMachines().filter(({ name }) => name in suites))("the interpreter agrees with $name", (machine) => {
  const bench = new Workbench(machine);
  onTestFinished(() => bench.close());
  const { cpu, has } = suites[machine.name];
  const calls = callsOf(has, TRIALS);
  const triple = machine.triple.replace(/^arm/, "thumbv8.1m.main");
  const module = `target triple = "${triple}"\n${calls.map((call, index) => kernelsFor(call, index, cpu)).join("")}`;
  const sums = bench.run(
    module,
    calls.flatMap((_, index) => [`machine${index}`, `model${index}`]),
  );
  expect(new Set(sums).size).toBeGreaterThan(calls.length / 2);
  expect(calls.filter((_, index) => sums[2 * index] !== sums[2 * index + 1]).map(({ body }) => body)).toEqual([]);
});

test("the prover agrees with the interpreter", async () => {
  for (const { name, type, body, expected } of callsOf(() => true, 2)) {
    const module = parseForVerification(
      `define ${type} @src() {\nret ${type} ${expected}\n}\ndefine ${type} @tgt() {\n${body}\n}`,
    );
    const [source, target] = module.functions.map((definition) => module.parseBody(definition));
    expect([name, (await verifyFunction(source, target)).verdict]).toEqual([name, "proved"]);
  }
});
