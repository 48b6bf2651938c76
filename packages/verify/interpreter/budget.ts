// Bounds the time and the memory of a run. One instruction can touch a million lanes or bytes, so steps alone do not.

import { Stop } from "./values.ts";

/** A unit of work is about that of copying one byte. */
const workPerStep = 32;
/** So that a few steps can still handle the largest object. */
const leastWork = 2 ** 26;
/** A cell holds one byte of the program's, and takes eight of ours. */
const mostCells = 2 ** 25;
/** The cells for the record of an object or an event. */
export const recordCells = 64;

export class Budget {
  #steps: number;
  #work: number;
  #cells = mostCells;

  constructor(stepLimit: number) {
    this.#steps = stepLimit;
    this.#work = leastWork + workPerStep * stepLimit;
  }

  step(): void {
    if (--this.#steps < 0) throw new Stop("step-limit", "the step limit is reached");
  }

  work(units: number): void {
    this.#work -= units;
    if (this.#work < 0) throw new Stop("step-limit", "the limit on work is reached, which grows with the step limit");
  }

  hold(cells: number): void {
    this.#cells -= cells;
    if (this.#cells < 0) throw new Stop("step-limit", "the memory limit is reached");
    this.work(cells);
  }

  release(cells: number): void {
    this.#cells += cells;
  }
}
