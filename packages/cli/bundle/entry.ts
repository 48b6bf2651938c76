// The main thread and its workers share one bundle.

/** A parameter of the function in which launch.ts wraps the bundle. */
declare const isWorker: boolean;

if (isWorker) import("../parallel/worker.ts");
else import("../main.ts");
