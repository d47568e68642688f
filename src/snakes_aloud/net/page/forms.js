// Turns buttons, the setup choices and the text boxes into command lines.

import { byId } from "./dom.js";
import { enterIsHabit } from "./keys.js";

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

  // What could not be sent stays in its box.
  const sendBox = (box, prefix = "") => {
    if (send(prefix + box.value)) box.value = "";
  };
  for (const box of [byId("command"), byId("answer")]) {
    box.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (box.value || !enterIsHabit()) sendBox(box);
    });
  }
  byId("chat").addEventListener("click", () => sendBox(byId("command"), "say "));
}
