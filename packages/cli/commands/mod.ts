import type { Command } from "../command.ts";

interface Entry {
  summary: string;
  /** A command's code is loaded only when it runs. */
  load(): Promise<{ command: Command }>;
}

export const commands: Record<string, Entry> = {};
