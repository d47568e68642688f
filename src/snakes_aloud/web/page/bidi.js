// Sets apart words that run against the page's direction, such as a name, so that the numbers and
// punctuation around them keep their places.

import { html } from "./dom.js";

const RIGHT_TO_LEFT = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]`;
const RIGHT_LETTER = String.raw`(?=${RIGHT_TO_LEFT})\p{L}`;
const LEFT_LETTER = String.raw`(?!${RIGHT_TO_LEFT}|\p{Lm})\p{L}`;

// A word may hold punctuation, as a link does, but does not end with it.
function runsOf(letter, otherLetter) {
  const word = String.raw`${letter}(?:(?:(?!${otherLetter})\S)*(?:${letter}|[\p{M}\d]))?`;
  return new RegExp(`(${word}(?: ${word})*)`, "u");
}

const AGAINST = { ltr: runsOf(RIGHT_LETTER, LEFT_LETTER), rtl: runsOf(LEFT_LETTER, RIGHT_LETTER) };

export const isolated = (text) =>
  text.split(AGAINST[document.dir]).map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
