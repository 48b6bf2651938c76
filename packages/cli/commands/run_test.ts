import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const module = `declare void @log(i32)
define i32 @divide(ptr %values, i32 %by) {
  %value = load i32, ptr %values
  call void @log(i32 %value)
  %quotient = sdiv i32 %value, %by
  store i32 %quotient, ptr %values
  ret i32 %quotient
}
define void @spin() {
  br label %again
again:
  br label %again
}
`;

const run = (operands) => new Sandbox({ "a.ll": module }).run(`dagfold run a.ll ${operands}`);

test("prints the calls, the changed buffers and the result", () => {
  expect(run("--function divide 'i32[12, poison, 0 * 2]' -4")).toMatchObject({
    status: 0,
    stdout: "@log(i32 12)\n%values = i32[-3, poison, 0, 0]\ni32 -3\n",
    stderr: "",
  });
});

test.each([
  [
    "--function divide 'i32[1]' 0",
    1,
    "undefined behaviour in @divide at `%quotient = sdiv i32 %value, %by`: division by zero",
  ],
  ["--function divide 'i16[1]' 1", 1, "4-byte read at 0x40000000 is out of bounds"],
  ["--function spin --steps 10", 3, "the step limit is reached"],
  ["--function divide null", 2, "@divide(ptr, i32) takes 2 arguments, not 1"],
  ["--function divide null x", 2, "argument 2: expected an i32, found 'x'"],
  ["null 1", 2, "name one with --function"],
])("%s exits with %i", (operands, status, message) => {
  expect(run(operands)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
