/** The home page's picture. It is a script of its own, so that it waits for nothing but the board's code. */

import { Board } from "../board/board.js";
import { $ } from "../lib/dom.js";
import { draw } from "../lib/draw.js";

draw(".hero-board", new Board().draw(JSON.parse($(".hero-board").dataset.start ?? "")).element);
