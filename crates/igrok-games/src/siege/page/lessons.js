// The lessons of the siege: first the attacker's, then the defender's. Each task shows a corner of the real map.

import { t } from "../../lib/words.js";
import { centre } from "./hexes.js";

/** Seven columns and five rows round a hex. @param {string} hex */
function around(hex) {
  const [x, y] = centre(hex);
  return [x - 112, y - 94, 224, 188];
}

/** A position in which the command post stands at the far edge. @param {string} rest */
const field = (rest) => `turn=4 post@0801 ${rest}`;

/** @type {import("../../pages/learn/types.js").Course} */
export default function lessons({ defence, scenario }) {
  const crop = around("0818");
  const isAdvanced = scenario === "advanced";
  const values = {
    // The texts name the buttons in the buttons' own words.
    ...Object.fromEntries(["fire", "stay", "leave", "stop", "end"].map((own) => [own, t(`order-${own}`)])),
    ...Object.fromEntries(["missile", "main", "secondary", "treads"].map((own) => [own, t(`part-${own}`)])),
    hint: t("play-hint-button"),
    strength: isAdvanced ? 50 : 30,
    points: isAdvanced ? 20 : 12,
    squads: isAdvanced ? 30 : 20,
    forward: isAdvanced ? 40 : 20,
  };
  /** @type {import("../../pages/learn/types.js").Lesson[]} */
  const all = [
    { id: "siege-goal", places: ["0801"] },
    { id: "siege-levels" },
    { id: "siege-turn" },
    {
      id: "siege-drive",
      crop: around("0820"),
      places: ["0822", "0821", "0820"],
      solutions: ["0822 0821 0820"],
    },
    {
      id: "siege-terrain",
      position: field("tank=0812"),
      crop: around("0810"),
      places: ["0811"],
      solutions: ["0811 stop"],
    },
    { id: "siege-ram", position: field("tank=0819 heavy@0818"), crop, solutions: ["0818 d2 stay"] },
    { id: "siege-infantry", position: field("tank=0819 infantry@0818/3"), crop, solutions: ["0818"] },
    {
      id: "siege-weapons",
      position: field("phase=fire tank=0819 howitzer@0717 heavy@1018"),
      crop,
      places: ["0717"],
      solutions: ["missile>0717 fire"],
    },
    {
      id: "siege-odds",
      position: field("phase=fire tank=0819 heavy@0817"),
      crop,
      solutions: ["secondary>0817 fire d3", "main>0817 fire d3"],
    },
    {
      id: "siege-combine",
      position: field("phase=fire tank=0819 heavy@0817"),
      crop,
      solutions: [
        "secondary>0817 secondary>0817 fire d4",
        "secondary>0817 main>0817 fire d4",
        "main>0817 secondary>0817 fire d4",
      ],
    },
    {
      id: "siege-post",
      position: field("tank=0803 heavy@1104"),
      crop: around("0803"),
      solutions: ["0802 0801"],
    },
    {
      id: "siege-leave",
      position: "turn=15 tank=0821 treads=20 heavy@0918",
      crop: around("0820"),
      solutions: ["0822 leave", "0722 leave", "0922 leave"],
    },
    {
      id: "siege-tanks",
      position: field("phase=move tank=0820 heavy@0816 rocket@1016"),
      seat: 1,
      crop,
      places: ["0818"],
      solutions: ["0816-0818 stop"],
    },
    {
      id: "siege-howitzer",
      position: field("phase=volley tank=0820 howitzer@0816"),
      seat: 1,
      crop,
      solutions: ["0816>main fire d5"],
    },
    {
      id: "siege-treads",
      position: field("phase=volley tank=0819 treads=32 heavy@0817"),
      seat: 1,
      crop,
      solutions: ["0817>treads fire d6"],
    },
    {
      id: "siege-hover",
      position: field("phase=dash tank=0820 hover@0818"),
      seat: 1,
      crop,
      places: ["0517"],
      solutions: ["0818-0517"],
    },
    ...(defence === "free" ? [{ id: "siege-setup" }] : []),
    { id: "siege-tips" },
  ];
  return all.map((lesson) => ({ ...lesson, values }));
}
