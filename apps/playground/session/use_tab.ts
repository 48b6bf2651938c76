// Ties a tab to the page: its address, dropped files, and closing.
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { Address } from "./address.ts";
import type { Tab } from "./tab.ts";

export interface Notice {
  text: string;
  isError?: boolean;
  /** It goes when the link leaves the address. */
  isAboutLink?: boolean;
}

export interface PageControl {
  notice: Notice | undefined;
  setNotice(notice: Notice | undefined): void;
  openFiles(files: Iterable<File>): Promise<void>;
  share(): Promise<void>;
}

export function useTab(tab: Tab): PageControl {
  const [notice, setNotice] = useState<Notice>();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const address = useMemo(() => new Address(tab), []);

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

  async function followAddress(): Promise<void> {
    setNotice(undefined);
    try {
      await address.follow();
    } catch (error) {
      setNotice({ text: `${(error as Error).message} Your text is unchanged.`, isError: true });
    }
  }

  async function share(): Promise<void> {
    if (!(await address.share())) return setNotice({ text: "This module is too large for a link.", isError: true });
    try {
      await navigator.clipboard.writeText(location.href);
      setNotice({ text: "The link is copied. It holds your text; nothing was sent anywhere.", isAboutLink: true });
    } catch {
      setNotice({ text: "The link is in the address bar.", isAboutLink: true });
    }
  }

  useLayoutEffect(() => {
    tab.onChange = () => {
      address.update();
      redraw();
    };
    const takeFiles = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") openFiles(event.dataTransfer.files);
    };
    const listening = new AbortController();
    addEventListener("dragover", takeFiles, listening);
    addEventListener("drop", takeFiles, listening);
    addEventListener("popstate", followAddress, listening);
    addEventListener("beforeunload", (event) => tab.history.hasUnsaved && event.preventDefault(), listening);
    if (location.hash === "") address.update();
    else followAddress();
    return () => listening.abort();
  }, []);

  return { notice: notice?.isAboutLink && location.hash === "" ? undefined : notice, setNotice, openFiles, share };
}
