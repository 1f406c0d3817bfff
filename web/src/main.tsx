import { render } from "preact";

import { App } from "./app";
import { listenToKeys } from "./keys";
import { followAddress } from "./state/address";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/dialogs.css";

await followAddress();
listenToKeys();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
