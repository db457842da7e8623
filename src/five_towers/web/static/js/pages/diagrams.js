/** Draws the boards that a page's markup asks for. */

import { Board } from "../board/board.js";
import { $$ } from "../dom.js";

for (const place of $$("[data-scene]")) {
  const { scene = "", marks = "{}" } = place.dataset;
  place.append(new Board().draw(JSON.parse(scene), JSON.parse(marks)).element);
}
