// A line of the history. It is stored apart from its text, so that listing large modules costs nothing.
import type { Session, Settings, Text } from "./session.ts";

export interface Entry {
  /** Stands for one text for ever: an edit makes a new key. So no write, from any tab, lands on other text. */
  key: string;
  /** Of the file or the example that the text came from, or empty. */
  name: string;
  /** True for a shared link that the user has not edited. */
  isLink: boolean;
  /** The key of the entry that this one is a later version of. */
  continues?: string;
  /** When the text was last edited or brought in, in milliseconds since 1970. */
  time: number;
  settings: Settings;
  /** A few words that tell what the text is about. */
  subject: string;
  lines: Record<keyof Text, number>;
  characters: number;
}

export type Origin = Pick<Entry, "name" | "isLink" | "continues">;

export interface Document {
  entry: Entry;
  text: Text;
}

const LONGEST_SUBJECT = 80;
/** Past either of these, earlier versions are dropped. */
const SHORT_HISTORY = { entries: 20, characters: 50_000_000 };

function subjectOf({ source, rules }: Text): string {
  const found = /^[ \t]*define\b[^@\n]*(@[^(\n]+)/m.exec(source)?.[1] ?? /\S.*/.exec(source) ?? /\S.*/.exec(rules);
  return String(found ?? "").slice(0, LONGEST_SUBJECT);
}

function countLines(text: string): number {
  return text.trim() === "" ? 0 : text.trimEnd().split("\n").length;
}

export function newDocument({ source, rules, ...settings }: Session, origin: Origin): Document {
  const text = { source, rules };
  const entry = {
    ...origin,
    // `randomUUID` is missing on a page that is served without HTTPS.
    key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    time: Date.now(),
    settings,
    subject: subjectOf(text),
    lines: { source: countLines(source), rules: countLines(rules) },
    characters: source.length + rules.length,
  };
  return { entry, text };
}

export function isEarlierVersion({ key }: Entry, entries: readonly Entry[]): boolean {
  return entries.some(({ continues }) => continues === key);
}

/** What to drop from `entries`, which has the newest first. The last version of a document always stays. */
export function surplusOf(entries: readonly Entry[]): Entry[] {
  let characters = 0;
  return entries.filter((entry, index) => {
    const isPastEnd = index >= SHORT_HISTORY.entries || characters > SHORT_HISTORY.characters;
    characters += entry.characters;
    return isPastEnd && isEarlierVersion(entry, entries);
  });
}
