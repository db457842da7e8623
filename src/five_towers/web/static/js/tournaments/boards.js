/** The pictures of a tournament's live boards. Each is kept while its game is sent, since making one is slow. */

/** @import { LiveBoard } from "./live.js" */
import { Board } from "../board/board.js";

/** @type {Map<string, Board>} */
const pictures = new Map();

/** @param {LiveBoard} board @param {LiveBoard[]} all */
export function pictureOf(board, all) {
  for (const id of pictures.keys()) if (!all.some(({ game }) => game === id)) pictures.delete(id);
  const picture = pictures.get(board.game) ?? new Board();
  pictures.set(board.game, picture);
  picture.element.setAttribute("data-key", `board:${board.game}`);
  picture.element.setAttribute("aria-hidden", "true");
  return picture.draw(board, { recent: board.recent }).element;
}
