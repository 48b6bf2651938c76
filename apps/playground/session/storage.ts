// IndexedDB, because a module can be larger than localStorage allows.
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import type { Document, Entry } from "./entry.ts";
import { haveSameText, type Session, type Text, toSession } from "./session.ts";

/** What all tabs share. Any call may fail, where storage is blocked or full. */
export interface Store {
  list(): Promise<Entry[]>;
  read(key: string): Promise<Text | undefined>;
  /** Does all of it or nothing. */
  write(change: { add?: Document; remove: readonly string[] }): Promise<void>;
  /** Version 1 of the format kept a single session. */
  readVersion1(): Promise<Session | undefined>;
  /** Leaves it if it no longer has this text, since a tab that runs version 1 may still be writing. */
  removeVersion1(text: Text): Promise<void>;
}

const VERSION_1 = "dagfold.session.v1";
const ENTRY = "dagfold.entry.v2:";
const TEXT = "dagfold.text.v2:";

/** A database that is blocked may never answer, and all that waits for it would stall. */
const PATIENCE_MS = 3000;

const store = createStore("keyval-store", "keyval");
const answered = Promise.allSettled([(async () => store("readonly", () => {}))()]);
const overdue = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));

const database: UseStore = async (mode, use) => {
  if (!(await Promise.race([answered, overdue]))) throw new Error("the database does not answer");
  return store(mode, use);
};

async function transact(change: (records: IDBObjectStore) => void): Promise<void> {
  return database("readwrite", (records) => {
    change(records);
    // Only at the abort does a transaction know its error.
    return new Promise<void>((resolve, reject) => {
      records.transaction.oncomplete = () => resolve();
      records.transaction.onabort = () => reject(records.transaction.error);
    });
  });
}

export const browserStore: Store = {
  list: async () =>
    database("readonly", (records) => promisifyRequest(records.getAll(IDBKeyRange.bound(ENTRY, `${ENTRY}\uffff`)))),

  read: async (key) => get(TEXT + key, database),

  write: ({ add, remove }) =>
    transact((records) => {
      for (const key of remove) for (const kind of [ENTRY, TEXT]) records.delete(kind + key);
      if (!add) return;
      const { entry, text } = add;
      records.put(entry, ENTRY + entry.key);
      // A change of settings need not write a large module again.
      const stored = records.count(TEXT + entry.key);
      stored.onsuccess = () => stored.result > 0 || records.put(text, TEXT + entry.key);
    }),

  async readVersion1() {
    const data = await get(VERSION_1, database);
    return data === undefined ? undefined : toSession(data);
  },

  removeVersion1: (text) =>
    transact((records) => {
      const stored = records.get(VERSION_1);
      stored.onsuccess = () => stored.result && haveSameText(stored.result, text) && records.delete(VERSION_1);
    }),
};
