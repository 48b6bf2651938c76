import { type Remote, wrap } from "comlink";

const NOT_LOADED = "The download of a part of this page failed. Check the connection and try again.";

export class Cancelled extends Error {}

/** A worker that starts on first use, and can be stopped in the middle of anything. */
export class Channel<Api> {
  private readonly start: () => Worker;
  private running: { worker: Worker; api: Remote<Api> } | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(start: () => Worker) {
    this.start = start;
  }

  call<Result>(task: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (!this.running) {
      const worker = this.start();
      worker.addEventListener("error", ({ message }) => this.stop(new Error(message ?? NOT_LOADED)));
      this.running = { worker, api: wrap<Api>(worker) };
    }
    const answer = task(this.running.api);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }

  cancel(): void {
    this.stop(new Cancelled("Cancelled."));
  }

  private stop(reason: Error): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }
}
