// A link's fragment is `v1.`, then the session as JSON, deflated, in URL-safe base64.
import { type Session, toSession } from "./session.ts";

const VERSION = "v1";
/** A few kilobytes of link could otherwise inflate to gigabytes. */
const MOST_BYTES = 64 << 20;

export async function encodeFragment(session: Session): Promise<string> {
  const deflated = new Blob([JSON.stringify(session)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function limitSize(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error(new RangeError("too large"));
      else controller.enqueue(chunk);
    },
  });
}

/** Throws an error whose message is fit to show. */
export async function decodeFragment(fragment: string): Promise<Session> {
  const [version, payload = ""] = fragment.split(".");
  if (version !== VERSION && /^v\d+$/.test(version)) throw new Error("This link is from a newer playground.");
  try {
    if (version !== VERSION) throw new Error("it has no version");
    const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (text) =>
      text.charCodeAt(0),
    );
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return toSession(await new Response(inflated.pipeThrough(limitSize())).json());
  } catch (cause) {
    throw new Error("This link is broken; perhaps it was cut short.", { cause });
  }
}
