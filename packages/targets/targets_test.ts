import { OptionError, optimize, Selector } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { targetNamed, targets } from "./mod.ts";

const moduleFor = (triple, attributes = "") =>
  `${triple && `target triple = "${triple}"`}\ndefine i32 @f(i32 %x) ${attributes} {\n  ret i32 %x\n}\n`;

function detected(source) {
  const module = parseModule(source);
  const selector = new Selector({ targets });
  return module.functions.map((definition) => selector.select(module.parseBody(definition)).target).join(" ");
}

test.each([
  ["x86_64-pc-linux-gnu", '"target-cpu"="x86-64"', "generic"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="x86-64-v3"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="x86-64" "target-features"="+avx,+avx2"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="x86-64-v4"', "x86-avx512"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="x86-64-v3" "target-features"="-avx2"', "generic"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="tigerlake"', "x86-avx512"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="raptorlake"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-features"="+avx512f"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-features"="+avx10.1"', "x86-avx512"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="haswell" "target-features"="-avx"', "generic"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="haswell" "target-features"="-avx,+avx"', "generic"],
  ["x86_64-pc-linux-gnu", '"target-features"="-avx,+avx2"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-cpu"="tigerlake" "target-features"="-fma"', "x86-avx2"],
  ["x86_64-pc-linux-gnu", '"target-features"="+constructor,,-"', "generic"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+rva22u64"', "riscv64-zba"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+b,-zba"', "generic"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+zba,-b"', "riscv64-zba"],
  ["riscv64-unknown-linux-gnu", '"target-cpu"="andes-ax45mpv"', "generic"],
  ["thumbv8.1m.main-none-eabihf", '"target-cpu"="star-mc3"', "thumb2-mve"],
  ["thumbv8.1m.main-none-eabihf", '"target-features"="+mve.fp,-mve"', "generic"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+m,+zba"', "riscv64-zba"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+zba,+m,-zba"', "generic"],
  ["riscv64-unknown-linux-gnu", '"target-features"="+zbb,+xzba"', "generic"],
  ["riscv64-unknown-linux-gnu", '"target-cpu"="sifive-p670"', "riscv64-zba"],
  ["riscv32-unknown-elf", '"target-features"="+zba"', "riscv32-zba"],
  ["thumbv8.1m.main-none-eabihf", '"target-cpu"="cortex-m55"', "thumb2-mve"],
  ["thumbv8.1m.main-none-eabihf", "", "generic"],
  ["", '"target-features"="+avx2"', "generic"],
])("%s with %s is %s", (triple, attributes, name) => {
  expect(detected(moduleFor(triple, attributes))).toBe(name);
});

test("each function has its own target", () => {
  const other = 'define void @g() "target-cpu"="x86-64-v4" {\n  ret void\n}\ndefine void @h() {\n  ret void\n}\n';
  expect(detected(moduleFor("x86_64-pc-linux-gnu", '"target-cpu"="haswell"') + other)).toBe(
    "x86-avx2 x86-avx512 generic",
  );
});

test("a forced target must fit the triple, if there is one", () => {
  const target = targetNamed("riscv64-zba");
  expect(() => optimize('target triple = "x86_64-pc-linux-gnu"\n', { target, fileName: "a.ll" })).toThrow(
    new OptionError("target riscv64-zba contradicts the triple of a.ll, which is x86_64-pc-linux-gnu"),
  );
  expect(optimize(moduleFor(""), { target }).output).toBe(moduleFor(""));
  const foreign = moduleFor("aarch64-linux-gnu");
  expect(optimize(foreign, { target: targetNamed("generic") }).output).toBe(foreign);
});

test.each(targets.map((target) => [target.name, target]))(
  "%s is plain data, and compiles in every variant",
  (_, target) => {
    for (const variant of [{}, ...(target.variants ?? [])]) {
      const copy = structuredClone({ ...target, variants: [{ ...variant, when: [{}] }] });
      expect(optimize(moduleFor(""), { target: copy }).warnings).toEqual([]);
    }
  },
);
