// IndexedDB, because a module can be larger than localStorage allows.
import { get, set } from "idb-keyval";
import { type Session, toSession } from "./session.ts";

const KEY = "dagfold.session.v1";

/** Undefined on a first visit, or where the browser allows no storage. */
export async function restoreSession(): Promise<Session | undefined> {
  try {
    return toSession(await get(KEY));
  } catch {
    return undefined;
  }
}

export async function saveSession(session: Session): Promise<void> {
  await set(KEY, session);
}
