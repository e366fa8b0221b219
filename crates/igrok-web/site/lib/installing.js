// Keeping the site and its store on the device, and bringing in a new release.

import { fill, h } from "./dom.js";
import { button, card } from "./widgets.js";
import { number, t } from "./words.js";

/** How long the core must have been idle before the rest is downloaded, so that a first game comes first. */
const QUIET_MILLIS = 4000;

/** A browser has none where the site is not served over HTTPS. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let [calls, timer, hasAsked] = [0, 0, false];
/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;
/** @type {(Event & { prompt: () => Promise<unknown> }) | undefined} */
let offer;

/** Otherwise a browser that is short of room may clear the store. */
export function askToPersist() {
  if (!hasAsked) void navigator.storage?.persist().catch(() => false);
  hasAsked = true;
}

/** Notes a call, and returns what notes its end. */
export function keepOfflineWhenQuiet() {
  calls++;
  clearTimeout(timer);
  return () => {
    if (--calls === 0 && !registered) timer = setTimeout(keepOffline, QUIET_MILLIS);
  };
}

function keepOffline() {
  registered ??= workers?.register("service-worker.js").then(watch, () => (registered = undefined));
  return registered;
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const check = () => registration.waiting && registration.active && offerUpdate(registration.waiting);
  const follow = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      // A download that was cut short is tried again.
      if (target instanceof ServiceWorker && target.state === "redundant") registered = undefined;
      check();
    });
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  return registration;
}

/** The old release goes on until the person agrees, or closes its last tab. @param {ServiceWorker} next */
function offerUpdate(next) {
  const note = h("div", { id: "update", class: "card row", role: "status" }, t("site-update"));
  note.append(
    button(t("site-reload"), () => next.postMessage("take-over"), { class: "primary" }),
    button(t("site-later"), () => note.remove()),
  );
  document.getElementById("update")?.remove();
  // The body is made afresh for each page.
  document.documentElement.append(note);
}

/** @type {typeof import("../../../igrok-app/web/lib/host.js").aboutHost} */
export async function aboutHost() {
  const [isPersistent, { usage = 0 } = {}] = await Promise.all([
    navigator.storage?.persisted(),
    navigator.storage?.estimate(),
  ]);
  const offline = h("p", { role: "status" }, t(workers ? "site-downloading" : "site-needs-https"));
  void keepOffline()?.then(async () => workers?.ready.then(() => fill(offline, t("site-offline-ready"))));
  return card(
    t("site-device"),
    h("p", {}, t(isPersistent ? "site-persistent" : "site-not-persistent")),
    usage > 0 && h("p", {}, t("site-usage", { size: number(Math.ceil(usage / 1e6)) })),
    offline,
    offer
      ? h(
          "div",
          { class: "row" },
          button(t("site-install"), () => offer?.prompt()),
        )
      : !matchMedia("(display-mode: standalone)").matches &&
          h("p", { class: "muted" }, t("site-how-to-install")),
  );
}

addEventListener("beforeinstallprompt", (event) => (offer = /** @type {typeof offer} */ (event)));
addEventListener("appinstalled", () => (offer = undefined));
// This page's scripts are those of the release that has just gone.
if (workers) {
  let wasControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });
}
// Some pages make no call.
keepOfflineWhenQuiet()();
