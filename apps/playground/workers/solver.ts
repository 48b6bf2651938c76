// Fetches z3 from the site, and tells how far it has come.
import type { SolverModule } from "@dagfold/verify";
import solverUrl from "z3-solver/build/z3-built.wasm?url";

const MEGABYTE = 1_000_000;

async function download(onProgress: (text: string) => void): Promise<ArrayBuffer> {
  const { ok, status, body } = await fetch(solverUrl);
  if (!ok || !body) throw new Error(`the host answered ${status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(`Downloading z3: ${Math.floor(received / MEGABYTE)} of ${Math.floor(SOLVER_BYTES / MEGABYTE)} MB`);
      controller.enqueue(chunk);
    },
  });
  const binary = await new Response(body.pipeThrough(counter)).arrayBuffer();
  if (received !== SOLVER_BYTES) throw new Error(`the host sent ${received} bytes of ${SOLVER_BYTES}`);
  return binary;
}

export async function loadSolver(onProgress: (text: string) => void): Promise<SolverModule> {
  if (!crossOriginIsolated) {
    throw new Error(
      "z3 needs cross-origin isolation. Open the page over HTTPS or from localhost, and allow site data.",
    );
  }
  const [{ default: start }, { init }, wasmBinary] = await Promise.all([
    import("z3-solver/build/z3-built.js"),
    import("z3-solver/build/low-level/index.js"),
    download(onProgress),
  ]).catch((cause: Error) => {
    throw new Error(`The download of z3 failed (${cause.message}). Check the connection and try again.`, { cause });
  });
  return init(start, { wasmBinary, locateFile: () => solverUrl });
}
