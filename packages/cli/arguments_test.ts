import { expect, test } from "vitest";
import { parseArguments, wholeNumber } from "./arguments.ts";

const options = {
  output: { short: "o", value: "OUT", help: "" },
  rules: { value: "FILE", repeats: true, help: "" },
  stats: { help: "" },
};
const parse = (line, operands = "FILE [ARG]...") =>
  parseArguments({ operands, options }, line.split(" ").filter(Boolean));

test("takes options in every usual spelling, before or after operands", () => {
  expect(parse("--stats a -ob --rules=c --rules d")).toEqual([["a"], { stats: true, output: "b", rules: ["c", "d"] }]);
  expect(parse("- -o -")).toEqual([["-"], { output: "-" }]);
  expect(parse("-- --stats")).toEqual([["--stats"], {}]);
});

test("a negative number is not an option", () => {
  expect(parse("a -128 -0.5 -inf -o -1")).toEqual([["a", "-128", "-0.5", "-inf"], { output: "-1" }]);
});

test.each([
  ["a --stat", "unknown option --stat"],
  ["a --constructor", "unknown option --constructor"],
  ["a -o", "-o needs a value"],
  ["a -o --stats", "-o needs a value"],
  ["a --stats=no", "--stats takes no value"],
  ["", "missing operand"],
])("refuses %j", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test("counts operands against each form of the usage", () => {
  const usage = "BEFORE AFTER | PAIR";
  expect(parse("a", usage)[0]).toEqual(["a"]);
  expect(parse("a b", usage)[0]).toEqual(["a", "b"]);
  expect(() => parse("a b c", usage)).toThrow("unexpected operand 'c'");
  expect(() => parse("a", "")).toThrow("unexpected operand 'a'");
});

test.each(["0", "-1", "1.5", "1e3", "two", "2147483648"])("refuses %s as a count", (text) => {
  expect(() => wholeNumber(text, { option: "--jobs", least: 1 })).toThrow("--jobs needs a whole number");
});
