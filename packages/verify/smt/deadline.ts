// An optional limit in time, on top of those that count steps. It is looked at between steps, so it can be overrun.

export class OutOfTime extends Error {}

let deadline = Number.POSITIVE_INFINITY;

/** Runs `task`, which then throws `OutOfTime` from its first query after `seconds`. */
export function withinSeconds<Result>(seconds: number, task: () => Result): Result {
  const outer = deadline;
  deadline = Math.min(outer, performance.now() + 1000 * seconds);
  try {
    return task();
  } finally {
    deadline = outer;
  }
}

export function checkDeadline(): void {
  if (performance.now() > deadline) throw new OutOfTime();
}
