import { expect, test } from "vitest";
import { Flag, FloatPredicate, ModuleBuilder, Op, Predicate, SourceError, TypeKind } from "../mod.ts";

test("builds a loop", () => {
  const builder = new ModuleBuilder({ triple: "riscv64" });
  const i32 = builder.types.integer(32);
  const code = builder.define("count up", {
    result: i32,
    parameters: [{ name: "i", type: i32 }],
    attributes: ["nounwind"],
  });
  const [loop, done] = [code.block("loop"), code.block("done")];
  code.jump(loop);
  code.moveTo(loop);
  const phi = code.phi(i32, { name: "i" });
  const next = code.binary(Op.Add, [phi, builder.constant(i32, 1)], { flags: Flag.NoUnsignedWrap });
  phi.addIncoming(builder.zero(i32), code.entry);
  phi.addIncoming(next, loop);
  code.branch(code.icmp(Predicate.Ult, [next, code.parameters[0]]), [loop, done]);
  code.moveTo(done);
  code.return(code.intrinsic(Op.Ctpop, [next]));
  expect(new TextDecoder().decode(builder.build().source)).toBe(`target triple = "riscv64"

define i32 @"count up"(i32 %i) nounwind {
entry:
  br label %loop

loop:
  %i.1 = phi i32 [ zeroinitializer, %entry ], [ %add, %loop ]
  %add = add nuw i32 %i.1, 1
  %icmp = icmp ult i32 %add, %i
  br i1 %icmp, label %loop, label %done

done:
  %call = call i32 @llvm.ctpop.i32(i32 %add)
  ret i32 %call
}

declare i32 @llvm.ctpop.i32(i32)
`);
});

test("each value has the type that the parser gives it", () => {
  const builder = new ModuleBuilder({ dataLayout: "e-A5" });
  const { types } = builder;
  const [i8, float] = [types.integer(8), types.float(TypeKind.Float)];
  const one = builder.constant(i8, 1);
  const lanes = builder.constant(types.vector(i8, 4), 2);
  const half = builder.constant(float, 0.5);
  const pair = builder.aggregate(types.struct([i8, float]), [one, half]);
  const address = builder.variable("pair", { initializer: pair, constant: true });
  const print = builder.declare("print", { result: i8, parameters: [types.pointer()], variadic: true });
  const code = builder.define("f");
  const values = [
    code.alloca(i8, { alignment: 4 }),
    code.load(float, address),
    code.unary(Op.FNeg, half),
    code.cast(Op.UIToFP, { value: one, to: float }),
    code.fcmp(FloatPredicate.Uno, [half, half]),
    code.select(builder.poison(types.integer(1)), [lanes, lanes]),
    code.getElementPtr(i8, [address, lanes]),
    code.extractElement(lanes, one),
    code.insertElement(lanes, { value: one, index: one }),
    code.shuffle([lanes, lanes], [7, -1]),
    code.extractValue(pair, [1]),
    code.insertValue(pair, { value: one, indices: [0] }),
    code.call(print, [address, one]),
    code.intrinsic(Op.UAddWithOverflow, [lanes, lanes]),
    code.instruction(Op.VAArg, "ptr null, i8", { type: i8 }),
  ];
  code.store(one, values[0]);
  const exit = code.block();
  code.switch(one, { cases: [[one, exit]], otherwise: exit });
  code.moveTo(exit);
  code.instruction(Op.Unreachable);
  const module = builder.build();
  const body = module.parseBody(module.functions[0]);
  const parsed = body.instructions().map((node) => module.types.format(body.type(node)));
  expect(parsed).toEqual([...values.map(({ type }) => types.format(type)), "void", "void", "void"]);
});

test("mistakes are refused", () => {
  const builder = new ModuleBuilder();
  expect(() => builder.constant(builder.types.float(TypeKind.Float), 0.1)).toThrow(RangeError);
  builder.define("f").return(builder.constant(builder.types.integer(8), 1));
  expect(() => builder.build()).toThrow(SourceError);
});
