// Ties a tab to the page: its address, dropped files, and closing.
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { decodeFragment, encodeFragment } from "./link.ts";
import type { Session } from "./session.ts";
import type { Tab } from "./tab.ts";

export interface Notice {
  text: string;
  isError?: boolean;
}

export interface PageControl {
  notice: Notice | undefined;
  setNotice(notice: Notice | undefined): void;
  openFiles(files: Iterable<File>): Promise<void>;
  share(): Promise<void>;
}

/** Browsers refuse addresses that are much longer. */
const LONGEST_LINK = 1_000_000;

function dropFragment(): void {
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
}

export function useTab(tab: Tab): PageControl {
  const [notice, setNotice] = useState<Notice>();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  /** The session that the address holds. A reload must not bring it back once the page shows another. */
  const linked = useRef<Session | undefined>(undefined);

  async function openFiles(files: Iterable<File>): Promise<void> {
    for (const file of [...files]) {
      try {
        await tab.openFile(file.name, new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
      } catch {
        const text = `${file.name} cannot be read as UTF-8 text. For bitcode, run llvm-dis first.`;
        setNotice({ text, isError: true });
      }
    }
  }

  async function openLink(): Promise<void> {
    if (location.hash === "") return;
    linked.current = undefined;
    try {
      await tab.openLink(await decodeFragment(location.hash.slice(1)));
    } catch (error) {
      setNotice({ text: `${(error as Error).message} Your text is unchanged.`, isError: true });
    }
    linked.current = tab.session;
  }

  async function share(): Promise<void> {
    const { session } = tab;
    const fragment = await encodeFragment(session);
    if (fragment.length > LONGEST_LINK)
      return setNotice({ text: "This module is too large for a link.", isError: true });
    history.replaceState(null, "", `#${fragment}`);
    linked.current = session;
    try {
      await navigator.clipboard.writeText(location.href);
      setNotice({ text: "The link is copied. It holds your text; nothing was sent anywhere." });
    } catch {
      setNotice({ text: "The link is in the address bar." });
    }
  }

  useLayoutEffect(() => {
    tab.onChange = () => {
      if (linked.current && linked.current !== tab.session) dropFragment();
      redraw();
    };
  }, []);

  useEffect(() => {
    const takeFiles = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") openFiles(event.dataTransfer.files);
    };
    const listening = new AbortController();
    addEventListener("dragover", takeFiles, listening);
    addEventListener("drop", takeFiles, listening);
    addEventListener("hashchange", openLink, listening);
    addEventListener("beforeunload", (event) => tab.history.hasUnsaved && event.preventDefault(), listening);
    openLink();
    return () => listening.abort();
  }, []);

  return { notice, setNotice, openFiles, share };
}
