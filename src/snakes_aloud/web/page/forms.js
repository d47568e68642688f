// Turns buttons, the setup choices and the text boxes into command lines.

import { byId } from "./dom.js";
import { enterIsHabit } from "./keys.js";

const LONGEST_LINE = 500;
const CHOICES = {
  new: ["game", "pieces", "players", "people", "level"],
  host: ["game", "pieces", "players", "level"],
  match: ["game", "pieces"],
};

export function listenToForms(send) {
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-line]");
    if (control) send(control.dataset.line);
  });

  const setup = byId("setup");
  setup.addEventListener("click", ({ target }) => {
    const names = target.matches("button") && CHOICES[target.value];
    if (!names) return;
    const words = names.map((name) => setup.elements[name].value);
    send([target.value, ...words].filter(Boolean).join(" "));
  });

  // What could not be sent, or is too long, stays in its box. A long line goes out just over the
  // limit: enough for the server to say so, and too little for it to hang up.
  const sendBox = (box, prefix = "") => {
    const characters = [...(prefix + box.value)];
    const isSent = send(characters.slice(0, LONGEST_LINE + 1).join(""));
    if (isSent && characters.length <= LONGEST_LINE) box.value = "";
  };
  for (const box of [byId("command"), byId("answer")]) {
    box.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (box.value || !enterIsHabit()) sendBox(box);
    });
  }
  byId("chat").addEventListener("click", () => sendBox(byId("command"), "say "));
}
