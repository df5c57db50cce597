import { render } from "preact";
import "./shell/theme.css";
import "./shell/controls.css";
// The board does not import its own styles, which on another's page must go into a shadow root.
import "./board/board.css";
import "./board/prompt.css";
import "./board/piece-card.css";
import { App } from "./shell/app.js";
import { workOffline } from "./shell/offline.js";
import { ignoreEchoes } from "./shell/presses.js";
import { rememberScrolling } from "./shell/scroll.js";

ignoreEchoes();
rememberScrolling();
render(<App />, document.getElementById("app") as HTMLElement);
workOffline();
