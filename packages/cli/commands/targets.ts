import { targets } from "@dagfold/targets";
import { defineCommand, ExitStatus } from "../command.ts";
import { print } from "../io/streams.ts";
import { formatTable } from "../table.ts";

export const command = defineCommand({
  operands: "",
  options: {},
  examples: ["dagfold targets"],
  async run() {
    const sorted = targets.toSorted((first, second) => (first.name < second.name ? -1 : 1));
    print(formatTable(sorted.map(({ name, summary }) => [name, summary])));
    return ExitStatus.Done;
  },
});
