import { type Document, type Entry, newDocument, type Origin } from "./entry.ts";
import type { History } from "./history.ts";
import type { Preference } from "./preferences.ts";
import { blankSession, type Session, type Settings, type Text } from "./session.ts";

export interface Example {
  title: string;
  session: Session;
}

export interface Edit {
  text: string;
  /** How many characters of the old text the edit took away. */
  removed: number;
}

/** What a tab shows, as needed to return to it. */
export interface Place {
  session: Session;
  entry?: Entry;
  /** What the next edit is saved as. */
  origin: Origin;
  visiting: string | undefined;
}

interface TabOptions {
  /** The first is shown when the user has no document. */
  examples: readonly Example[];
  /** The key of the document to which this tab returns. It outlasts a reload. */
  bookmark: Preference;
}

/** Taking away less than this is an ordinary edit, however short the text. */
const FEW_CHARACTERS = 16;

/**
 * What one browser tab shows. The only entry that it ever replaces is its draft: what it has itself saved of the
 * user's typing since the document was opened. Whatever was opened stays as it was.
 */
export class Tab {
  readonly history: History;
  session: Session;
  /** The history's entry for the text on show. An example has none, and nor has blank text. */
  entry: Entry | undefined;
  /** Names the example, link or file on show, until the user edits it. */
  visiting: string | undefined;
  /** The document that was last removed, so that this can be undone. */
  removed: Document | undefined;
  onChange: () => void = () => {};
  private readonly options: TabOptions;
  private isDraft = false;
  /** What the next edit is saved as. */
  private origin: Origin;
  /** The user's own document that was on show before the visit. */
  private home: string | undefined;

  constructor(history: History, options: TabOptions) {
    this.history = history;
    this.options = options;
    this.session = options.examples[0].session;
    this.origin = { name: options.examples[0].title, isLink: false };
    this.home = options.bookmark.get();
    history.onChange = () => this.onChange();
  }

  /** Where "Back to my text" leads. */
  get wayBack(): Entry | undefined {
    const own = this.history.entries.filter(({ isLink }) => !isLink);
    const home = own.find(({ key }) => key === this.home) ?? own.find(({ key }) => key !== this.entry?.key);
    return home?.key === this.entry?.key ? undefined : home;
  }

  get place(): Place {
    const { session, entry, origin, visiting } = this;
    return { session, entry, origin, visiting };
  }

  /** Shows the user's document, unless the store is so slow that the user has gone on without it. */
  async start(): Promise<void> {
    const { session } = this;
    await this.history.migrate();
    await this.history.sync();
    const entry = this.wayBack ?? this.history.entries.at(0);
    const document = entry && (await this.history.read(entry));
    if (document && this.session === session) this.showDocument(document);
  }

  /** Where the place is unknown or its document is gone, it leaves a link for what a new tab would show. */
  async returnTo(place: Place | undefined): Promise<void> {
    if (place && !place.entry) return this.show(place);
    if (place?.entry && (await this.reopen(place.entry))) return;
    await this.goBack();
    if (this.entry?.isLink) this.openExample(this.options.examples[0]);
  }

  async goBack(): Promise<void> {
    await this.history.sync();
    const { wayBack } = this;
    if (wayBack) await this.reopen(wayBack);
  }

  /** False if another tab has edited or removed the entry since it was listed. */
  async reopen(entry: Entry): Promise<boolean> {
    const document = await this.history.read(entry);
    if (document) this.showDocument(document);
    else await this.history.sync();
    return document !== undefined;
  }

  openExample({ title, session }: Example): void {
    this.show({ session, origin: { name: title, isLink: false }, visiting: `the example “${title}”` });
  }

  async openLink(session: Session): Promise<void> {
    this.showDocument(await this.history.bringIn(session, { name: "Shared link", isLink: true }), "a shared link");
  }

  /** A module joins the rules on show, and rules join the module. */
  async openFile(name: string, text: string): Promise<void> {
    const change = name.endsWith(".rules")
      ? { rules: text }
      : { ...this.settingsForNewModule(), source: text, target: "" };
    this.showDocument(await this.history.bringIn({ ...this.session, ...change }, { name, isLink: false }), name);
  }

  choose(change: Partial<Settings>): void {
    this.session = { ...this.session, ...change };
    if (this.entry) {
      const { source, rules, ...settings } = this.session;
      this.entry = { ...this.entry, settings };
      this.history.save({ entry: this.entry, text: { source, rules } });
    }
    this.onChange();
  }

  edit(editor: keyof Text, { text, removed }: Edit): void {
    // Pasting over the text, or clearing it, starts another document.
    const startsOver = removed >= Math.max(FEW_CHARACTERS, this.session[editor].length / 2);
    const settings = startsOver && editor === "source" ? this.settingsForNewModule() : {};
    if (startsOver) this.origin = { name: editor === "source" ? "" : this.origin.name, isLink: false };
    const draft = this.isDraft && !startsOver ? this.entry : undefined;
    this.session = { ...this.session, ...settings, [editor]: text };
    const document = newDocument(this.session, this.origin);
    const isBlank = document.entry.subject === "";
    if (!isBlank) this.history.save(document, draft);
    else if (draft) this.history.remove(draft);
    this.entry = isBlank ? undefined : document.entry;
    if (isBlank) this.origin = { name: "", isLink: false };
    this.isDraft = true;
    this.visiting = undefined;
    this.changed();
  }

  async remove(entry: Entry): Promise<void> {
    this.removed = await this.history.read(entry);
    if (entry.key === this.entry?.key) this.openExample(this.options.examples[0]);
    await this.history.remove(entry);
  }

  undoRemove(): void {
    if (this.removed) this.history.save(this.removed);
    this.removed = undefined;
    this.onChange();
  }

  /** What the user chose stays, and what came with an example goes. */
  private settingsForNewModule(): Settings {
    const example = this.options.examples.find(
      ({ title, session }) => title === this.origin.name || session.source === this.session.source,
    );
    const own = (key: keyof Settings): string =>
      this.session[key] === example?.session[key] ? blankSession[key] : this.session[key];
    return { target: own("target"), passes: own("passes"), functionName: "" };
  }

  private showDocument({ entry, text }: Document, visiting?: string): void {
    const origin = { name: entry.name, isLink: false, continues: entry.key };
    this.show({ session: { ...text, ...entry.settings }, entry, origin, visiting });
  }

  private show(place: Place): void {
    if (this.entry && !this.entry.isLink) this.home = this.entry.key;
    this.session = place.session;
    this.entry = place.entry;
    this.origin = place.origin;
    this.visiting = place.visiting;
    this.isDraft = false;
    this.changed();
  }

  private changed(): void {
    if (this.entry && !this.entry.isLink) this.options.bookmark.set(this.entry.key);
    this.onChange();
  }
}
