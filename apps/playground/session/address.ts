import { decodeFragment, encodeFragment } from "./link.ts";
import type { Session } from "./session.ts";
import type { Place, Tab } from "./tab.ts";

/** Browsers refuse addresses that are much longer. */
const LONGEST_LINK = 1_000_000;

/** Tells the present step of the browser's history from the others. */
function currentVisit(): number {
  if (history.state === null) history.replaceState(Math.random(), "");
  return history.state;
}

/** Keeps the address bar and a tab in step: the address holds a link only while the tab shows just that. */
export class Address {
  private readonly tab: Tab;
  private linked: Session | undefined;
  /** What each visit showed last, for Back and Forward. */
  private readonly places = new Map<number, Place>();
  private following: Promise<unknown> = Promise.resolve();
  private latestMove = 0;
  private followedMove = 0;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** Call it when the tab has changed. */
  update(): void {
    if (this.followedMove < this.latestMove) return;
    if (location.hash !== "" && this.linked !== this.tab.session) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    this.places.set(currentVisit(), this.tab.place);
  }

  /** Call it when the address has changed. For a broken link, it throws an error whose message is fit to show. */
  async follow(): Promise<void> {
    const move = ++this.latestMove;
    // Of several quick moves, only the last is shown. The others would show it too, perhaps over a newer choice.
    const shown = this.following.then(() => (move === this.latestMove ? this.show() : undefined));
    this.following = shown.catch(() => undefined);
    try {
      await shown;
    } finally {
      this.followedMove = move;
      this.update();
    }
  }

  /** Puts a link to the session into the address. False if it is too large for one. */
  async share(): Promise<boolean> {
    const { session } = this.tab;
    const fragment = await encodeFragment(session);
    if (fragment.length > LONGEST_LINK) return false;
    if (session !== this.tab.session) return this.share();
    history.replaceState(history.state, "", `#${fragment}`);
    this.linked = session;
    return true;
  }

  private async show(): Promise<void> {
    this.linked = undefined;
    if (location.hash === "") return this.tab.returnTo(this.places.get(currentVisit()));
    await this.tab.openLink(await decodeFragment(location.hash.slice(1)));
    this.linked = this.tab.session;
  }
}
