import { render } from "preact";
import { App } from "./app.tsx";
import { examples } from "./examples/mod.ts";
import { History } from "./session/history.ts";
import { preference } from "./session/preferences.ts";
import { browserStore } from "./session/storage.ts";
import { Tab } from "./session/tab.ts";

/** How long the page waits for the user's document before it shows the first example. */
const FIRST_SCREEN_MS = 700;

const bookmark = preference("sessionStorage", "dagfold.bookmark");
const tab = new Tab(new History(browserStore), { examples, bookmark });
await Promise.race([tab.start(), new Promise((resolve) => setTimeout(resolve, FIRST_SCREEN_MS))]);
render(<App tab={tab} />, document.body);
