import { launch } from "../cc/launch.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { defineCommand } from "../command.ts";
import { checkOptions, readCheckOptions } from "../prove/changes.ts";
import { reportOptions } from "../statistics.ts";

export const command = defineCommand({
  operands: "COMPILER [ARG]...",
  takesCommandLine: true,
  options: { ...combineOptions, ...reportOptions, ...checkOptions },
  examples: [
    'make CC="dagfold cc clang" CXX="dagfold cc clang++"',
    'cmake -B build -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_LAUNCHER="dagfold;cc"',
    "dagfold cc --stats --remarks clang -O2 -march=x86-64-v3 -c a.c",
  ],
  async run(commandLine, values) {
    return launch(commandLine, {
      options: { ...(await readCombineOptions(values)), remarks: values.remarks },
      checking: readCheckOptions(values),
      reportsStatistics: values.stats,
    });
  },
});
