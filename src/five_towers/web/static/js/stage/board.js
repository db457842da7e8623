/** The stage's one board. */

import { Board } from "../board/board.js";

export const board = new Board();
