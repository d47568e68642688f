// Sets apart words that run against the page's direction, such as a name, so that the numbers and
// punctuation around them keep their places.

import { html } from "./dom.js";

const RIGHT_TO_LEFT = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]`;

function runsOf(letter) {
  const word = String.raw`${letter}(?:\S*[\p{L}\p{M}\d])?`;
  return new RegExp(`(${word}(?: ${word})*)`, "u");
}

const AGAINST = {
  ltr: runsOf(String.raw`(?=${RIGHT_TO_LEFT})\p{L}`),
  rtl: runsOf(String.raw`(?!${RIGHT_TO_LEFT})[^\P{L}\p{Lm}]`),
};

export const isolated = (text) =>
  text.split(AGAINST[document.dir]).map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
