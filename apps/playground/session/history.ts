import { type Document, type Entry, newDocument, type Origin, surplusOf } from "./entry.ts";
import { haveSameText, type Session } from "./session.ts";
import type { Store } from "./storage.ts";

interface Write {
  add: Document;
  remove: string[];
}

/** The user's documents: those in the store, and those that this tab holds until the store takes them. */
export class History {
  /** Why the last attempt to save failed. */
  failure: "full" | "blocked" | undefined;
  onChange: () => void = () => {};
  private readonly store: Store;
  private stored: Entry[] = [];
  private readonly unsaved = new Map<string, Write>();
  /** The store gets one task at a time, so that fast typing in a large module does not pile up writes. */
  private queue: Promise<unknown> = Promise.resolve();
  private nextSync: Promise<void> | undefined;

  constructor(store: Store) {
    this.store = store;
  }

  /** Newest first. */
  get entries(): Entry[] {
    const writes = [...this.unsaved.values()].reverse();
    const outdated = new Set(writes.flatMap(({ add, remove }) => [add.entry.key, ...remove]));
    const entries = [...writes.map(({ add }) => add.entry), ...this.stored.filter(({ key }) => !outdated.has(key))];
    return entries.sort((left, right) => right.time - left.time);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isSaved({ key }: Entry): boolean {
    return !this.unsaved.has(key);
  }

  /** `replaced` leaves the store only together with the arrival of `document`. */
  save(document: Document, replaced?: Entry): void {
    const { key } = replaced ?? document.entry;
    const remove = [...(this.unsaved.get(key)?.remove ?? []), ...(replaced ? [key] : [])];
    this.unsaved.delete(key);
    this.unsaved.set(document.entry.key, { add: document, remove });
    this.sync();
  }

  /** Saves text from outside the page. If the history has that text already, its entry moves to the top. */
  async bringIn(session: Session, origin: Origin): Promise<Document> {
    const document = newDocument(session, origin);
    const { entry, text } = document;
    await this.sync();
    for (const other of this.entries.filter(({ characters }) => characters === entry.characters)) {
      const twin = await this.read(other);
      if (!twin || !haveSameText(twin.text, text)) continue;
      const name = (entry.isLink ? "" : entry.name) || other.name;
      document.entry = {
        ...other,
        name,
        isLink: entry.isLink && other.isLink,
        time: entry.time,
        settings: entry.settings,
      };
      break;
    }
    this.save(document);
    return document;
  }

  /** Moves the session that version 1 saved, if there is one, into the history. */
  async migrate(): Promise<void> {
    const session = await this.store.readVersion1().catch(() => undefined);
    if (!session) return;
    const { entry } = await this.bringIn(session, { name: "", isLink: false });
    await this.sync();
    if (this.isSaved(entry)) await this.store.removeVersion1(session).catch(() => undefined);
  }

  /** Undefined if another tab has edited or removed it since it was listed. */
  async read(entry: Entry): Promise<Document | undefined> {
    const text = this.unsaved.get(entry.key)?.add.text ?? (await this.store.read(entry.key).catch(() => undefined));
    return text && { entry, text };
  }

  remove({ key }: Entry): Promise<void> {
    const remove = [key, ...(this.unsaved.get(key)?.remove ?? [])];
    this.unsaved.delete(key);
    this.stored = this.stored.filter((entry) => !remove.includes(entry.key));
    this.enqueue(() => this.store.write({ remove }));
    // There may be room now for what did not fit. A sync that is already waiting would come too early.
    this.nextSync = undefined;
    return this.sync();
  }

  /** Saves what is unsaved, and learns what other tabs have saved. */
  sync(): Promise<void> {
    this.nextSync ??= this.enqueue(async () => {
      this.nextSync = undefined;
      await this.writeUnsaved();
      this.stored = await this.store.list();
      const remove = surplusOf(this.entries).map(({ key }) => key);
      // An earlier version may go only once its later one is safe.
      if (this.hasUnsaved || remove.length === 0) return;
      await this.store.write({ remove });
      this.stored = await this.store.list();
    });
    return this.nextSync;
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task).catch(() => undefined);
    this.queue = done;
    return done.then(() => this.onChange());
  }

  /** Tries each by itself, so that a module that is too large does not keep a small one out. */
  private async writeUnsaved(): Promise<void> {
    let failure: History["failure"];
    for (const [key, write] of [...this.unsaved]) {
      try {
        await this.store.write(write);
        this.stored = [write.add.entry, ...this.stored.filter((old) => ![key, ...write.remove].includes(old.key))];
        if (this.unsaved.get(key) === write) this.unsaved.delete(key);
      } catch (error) {
        failure = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    this.failure = failure;
  }
}
