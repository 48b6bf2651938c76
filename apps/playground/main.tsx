import { render } from "preact";
import { App } from "./app.tsx";
import { examples } from "./examples/mod.ts";
import { History } from "./session/history.ts";
import { preference } from "./session/preferences.ts";
import { browserStore } from "./session/storage.ts";
import { Tab } from "./session/tab.ts";

const bookmark = preference("sessionStorage", "dagfold.bookmark");
const tab = new Tab(new History(browserStore), { welcome: examples[0], bookmark });
await tab.start();
render(<App tab={tab} />, document.body);
