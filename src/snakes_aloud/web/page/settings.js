// The player's settings as the game keeps them, and the two switches that stand for settings.

import { byId } from "./dom.js";
import { keep, recall } from "./storage.js";

const SWITCHES = { sounds: "sound", shortcuts: "instant_keys" };

export const settings = {};

export function useSettings(record) {
  Object.assign(settings, record);
  for (const [id, name] of Object.entries(SWITCHES)) byId(id).checked = settings[name];
}

export function listenToSwitches(send) {
  for (const [id, name] of Object.entries(SWITCHES)) {
    byId(id).addEventListener("change", ({ target }) => {
      if (!send(`set ${name} ${target.checked ? "on" : "off"}`)) target.checked = settings[name];
    });
  }
}

// A browser may hold these switches itself, from before they were settings.
export function handOverSwitches(send) {
  for (const [id, name] of Object.entries(SWITCHES)) {
    if (recall("localStorage", id) === "off" && send(`set ${name} off`)) keep("localStorage", id, "");
  }
}
