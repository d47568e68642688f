// Focus stays where the player put it. It moves only when its control goes away.

import { byId } from "./dom.js";

const HOMES = ["#answer", "#answers .main", "#roll", "#new", "#log"];
let beforeQuestion = null;

const isShown = (element) =>
  element?.isConnected &&
  !element.closest("[hidden], details:not([open]) > form") &&
  element.getClientRects().length > 0;

// `placesFocus` is for a change that the player asked for while nothing had the focus.
export function keepingFocus(change, placesFocus) {
  const focused = document.activeElement;
  const wasAsking = !byId("question").hidden;
  change();
  const isAsking = !byId("question").hidden;
  if (isAsking && !wasAsking) beforeQuestion = focused === document.body ? null : focused;
  if (focused === document.body ? !placesFocus : isShown(focused)) return;
  const opener = wasAsking && !isAsking ? beforeQuestion : null;
  [opener, ...HOMES.map((home) => document.querySelector(home))].find(isShown).focus();
}
