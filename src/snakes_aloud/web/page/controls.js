// Shows the controls that the server offers now, and the list of players.

import { byId, html, showList } from "./dom.js";
import { tokenIcon } from "./tokens.js";

const main = document.querySelector("main");
let place = "";

const lineButton = (line, attributes, ...content) =>
  html("button", { type: "button", "data-line": line, ...attributes }, ...content);

export function showAskButtons(buttons) {
  showList(byId("asks"), buttons, ({ label, line }) => lineButton(line, {}, label));
}

// Changes when the player comes to another table or game, or leaves one.
export const placeOf = (view) =>
  view.table?.id ?? view.room?.code ?? (view.offers.includes("leave") ? "seeking" : "");

export function showControls(view) {
  for (const control of document.querySelectorAll("[data-offer]")) {
    control.hidden = !view.offers.includes(control.dataset.offer);
  }
  if (placeOf(view) !== place && !view.answers) {
    place = placeOf(view);
    byId("menu").open = !place;
  }
  main.dataset.stage = view.table ? "game" : place ? "waiting" : "lobby";
  showAnswers(view);
  showOptions(view.answers ? null : view.table);
  showPlayers(view);
}

function showAnswers(view) {
  if (!view.answers) {
    byId("answer").value = "";
    return;
  }
  const answers = view.answers.length ? view.answers : [view.default];
  const usual = answers.includes(view.default) ? view.default : answers[0];
  const items = answers.map((answer) => [answer, answer === usual && view.answers.length > 0]);
  showList(byId("answers"), items, ([answer, isUsual]) =>
    lineButton(answer, { class: isUsual ? "main" : "" }, answer),
  );
}

function showOptions(table) {
  const options = (table?.options ?? []).map((option) => ({ ...option, seat: table.turn }));
  byId("options").hidden = !options.length;
  showList(byId("options"), options, ({ piece, label, seat }) =>
    lineButton(`piece ${piece}`, {}, tokenIcon(seat - 1, piece), label),
  );
}

function showPlayers({ table, room }) {
  const list = byId("players");
  const names = table?.names ?? room?.names ?? [];
  list.hidden = !names.length;
  showList(list, names, (name, seat) =>
    html("li", {}, tokenIcon(seat, seat + 1), html("bdi", {}, name), " ", html("span")),
  );
  [...list.children].forEach((item, seat) => {
    const squares = table?.squares[seat].join(", ") ?? "";
    if (item.lastChild.textContent !== squares) item.lastChild.textContent = squares;
    item.setAttribute("aria-current", (table?.winner ?? table?.turn) === seat + 1);
  });
}
