// Focus stays where the player put it. It moves only when its control goes away.

import { byId } from "./dom.js";

const HOMES = ["#answer", "#answers .main", "#roll", "#new", "#log"];
const LINGER_MS = 150;
let beforeQuestion = null;

const isShown = (element) =>
  element?.isConnected &&
  !element.closest("[hidden], details:not([open]) > form") &&
  element.getClientRects().length > 0;

// If a control vanishes just as the focus leaves it, Orca neither names the next one nor lets
// keys through to a text box. So it stays a moment longer, unseen.
function linger(control) {
  for (let part = control; part; part = part.parentElement) {
    if (!part.hidden) continue;
    const { classList } = part;
    classList.add("lingering");
    setTimeout(() => classList.remove("lingering"), LINGER_MS);
  }
}

// `placesFocus` is for a change that the player asked for while nothing had the focus.
export function keepingFocus(change, placesFocus) {
  const focused = document.activeElement;
  const wasAsking = !byId("question").hidden;
  change();
  const isAsking = !byId("question").hidden;
  if (isAsking && !wasAsking) beforeQuestion = focused === document.body ? null : focused;
  if (focused === document.body ? !placesFocus : isShown(focused)) return;
  linger(focused);
  const opener = wasAsking && !isAsking ? beforeQuestion : null;
  [opener, ...HOMES.map((home) => document.querySelector(home))].find(isShown).focus();
}
