// The sounds of a game. They are made on the spot, so there are no files to load.

import { h, recall, remember, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @type {Record<string, number[][]>} Each sound's notes: hertz, and seconds. */
const SOUNDS = {
  move: [[240, 0.07]],
  low: [
    [880, 0.08],
    [880, 0.08],
  ],
  win: [
    [523, 0.12],
    [659, 0.12],
    [784, 0.25],
  ],
  draw: [
    [523, 0.15],
    [523, 0.25],
  ],
  loss: [
    [392, 0.15],
    [311, 0.3],
  ],
};
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function sound(name) {
  // A browser plays nothing until the person has touched the page.
  if (recall("muted", false) || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  let start = audio.currentTime;
  for (const [frequency, length] of SOUNDS[name] ?? []) {
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
    start += length;
  }
}

export function muteButton() {
  const [path, element] = [s("path"), h("button", { type: "button", class: "quiet" })];
  const show = () => {
    const isMuted = recall("muted", false);
    element.title = element.ariaLabel = t(isMuted ? "play-unmute" : "play-mute");
    path.setAttribute(
      "d",
      SPEAKER + (isMuted ? "M17 9l5 6M22 9l-5 6" : "M16 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12"),
    );
  };
  element.addEventListener("click", () => {
    remember("muted", !recall("muted", false));
    show();
  });
  element.append(s("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path));
  show();
  return element;
}
