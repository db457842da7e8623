/** The tab's title: the page's own, after whatever wants the player elsewhere. */

let own = document.title;
let alert = "";

function show() {
  const title = `${alert} ${own}`.trim();
  if (document.title !== title) document.title = title;
}

/** @param {string} title */
export function setTitle(title) {
  own = `${title} · Five Towers`;
  show();
}

/** @param {string} words Empty if there is nothing to say. */
export function setAlert(words) {
  alert = words;
  show();
}
