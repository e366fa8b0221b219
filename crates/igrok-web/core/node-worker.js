// A worker in Node.js.

import { parentPort } from "node:worker_threads";
import { work } from "./work.js";

parentPort?.on(
  "message",
  work((report) => parentPort?.postMessage(report)),
);
