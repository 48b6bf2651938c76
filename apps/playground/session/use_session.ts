import { useEffect, useRef, useState } from "preact/hooks";
import { examples } from "../examples/mod.ts";
import { decodeFragment, encodeFragment } from "./link.ts";
import type { Session } from "./session.ts";
import { saveSession } from "./storage.ts";

export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

export interface SessionControl {
  session: Session;
  notice: Notice | undefined;
  setNotice(notice: Notice | undefined): void;
  /** A change by the user, which is saved. */
  edit(change: Partial<Session>): void;
  /** Shows an example, a file or a link, and offers the way back to the user's own text. */
  replace(session: Session, what: string): void;
  share(): Promise<void>;
}

/** Browsers refuse addresses that are much longer. */
const LONGEST_LINK = 1_000_000;

function dropFragment(): void {
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
}

export function useSession(restored: Session | undefined): SessionControl {
  const [session, setSession] = useState(restored ?? examples[0].session);
  const [notice, setNotice] = useState<Notice>();
  const current = useRef(session);
  /** The last session that the user typed in, and not just looked at. */
  const own = useRef(restored);

  function show(next: Session): void {
    current.current = next;
    setSession(next);
  }

  function edit(change: Partial<Session>): void {
    own.current = { ...current.current, ...change };
    show(own.current);
    dropFragment();
    saveSession(own.current).catch(() =>
      setNotice({ text: "This browser does not let the page save your text.", isError: true }),
    );
  }

  function replace(next: Session, what: string): void {
    const previous = own.current;
    const goBack = (): void => {
      edit(previous ?? {});
      setNotice(undefined);
    };
    show(next);
    setNotice(previous && { text: `Opened ${what}.`, action: { label: "Back to my text", run: goBack } });
  }

  async function share(): Promise<void> {
    const fragment = await encodeFragment(current.current);
    if (fragment.length > LONGEST_LINK)
      return setNotice({ text: "This module is too large for a link.", isError: true });
    history.replaceState(null, "", `#${fragment}`);
    try {
      await navigator.clipboard.writeText(location.href);
      setNotice({ text: "The link is copied. It holds your text; nothing was sent anywhere." });
    } catch {
      setNotice({ text: "The link is in the address bar." });
    }
  }

  useEffect(() => {
    const openLink = (): void => {
      if (location.hash === "") return;
      decodeFragment(location.hash.slice(1)).then(
        (shared) => replace(shared, "a shared link"),
        ({ message }: Error) => setNotice({ text: `${message} Your text is unchanged.`, isError: true }),
      );
    };
    openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, []);

  return { session, notice, setNotice, edit, replace, share };
}
