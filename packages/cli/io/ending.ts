// Nothing temporary outlasts the process, and no child does. Signals are heard between turns of the event loop.
import type { ChildProcess } from "node:child_process";

const endingSignals = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const cleanUps = new Set<() => void>();
let isWatching = false;
const children = new Set<ChildProcess>();

function cleanUp(): void {
  for (const action of cleanUps) action();
}

/** Dying of the signal itself tells a shell or make to stop as well. */
export function dieOf(signal: NodeJS.Signals): never {
  cleanUp();
  process.removeAllListeners(signal);
  // This one would start Node's debugger.
  if (signal !== "SIGUSR1") process.kill(process.pid, signal);
  // Node ignores some, such as SIGPIPE.
  process.exit(128 + process.getBuiltinModule("node:os").constants.signals[signal]);
}

function interrupt(signal: NodeJS.Signals): void {
  if (children.size === 0) dieOf(signal);
  // They have files of their own to remove. Whoever waits for them must not go on.
  for (const child of children) {
    child.removeAllListeners("exit").on("exit", () => children.delete(child) && children.size === 0 && dieOf(signal));
    child.kill(signal);
  }
}

/** The listeners stay, or a signal that came just before the last file went would be lost. */
function watchForTheEnd(): void {
  if (isWatching) return;
  isWatching = true;
  process.on("exit", cleanUp);
  for (const signal of endingSignals) process.on(signal, interrupt);
}

/** Runs `action` however the process ends. Gives the function that calls it off. */
export function atTheEnd(action: () => void): () => void {
  watchForTheEnd();
  cleanUps.add(action);
  return () => cleanUps.delete(action);
}

/** Until the child that `start` gives has ended, it gets the signals that would end this process. */
export function supervise(start: () => ChildProcess): ChildProcess {
  watchForTheEnd();
  const child = start();
  const forget = (): boolean => children.delete(child);
  children.add(child);
  return child.on("exit", forget).on("error", forget);
}
