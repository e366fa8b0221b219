// A worker in a browser.

import { work } from "./work.js";

const take = work((report) => postMessage(report));
addEventListener("message", (event) => take(event.data));
