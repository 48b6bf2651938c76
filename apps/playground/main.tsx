import { render } from "preact";
import { App } from "./app.tsx";
import { restoreSession } from "./session/storage.ts";

render(<App restored={await restoreSession()} />, document.body);
