/** What the projector shows at each moment of play. Whatever does not fit takes its turn. */

/** @import { Game, Live, LiveBoard, Row, Tournament } from "./live.js" */

/**
 * `wide` takes the whole screen. Beside any other slide are the standings.
 * @typedef {{kind: "pairings", games: Game[], wide: boolean} | {kind: "boards", boards: LiveBoard[], wide: false}
 *   | {kind: "standings", rows: Row[], wide: true}} Slide
 */

export const SLIDE_SECONDS = 8;
export const ROWS = 14;
const BOARDS = 6;
const PAIRINGS = 10;
const MOST_PAGES = 4;

/** As few pages as will hold them, evenly filled. @template T @param {T[]} items @param {number} most */
export function pagesOf(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_page, page) => items.slice(page * size, (page + 1) * size));
}

/** The standings that are beside a slide. @param {Tournament} tournament @param {number} turn */
export function rowsAt({ standings }, turn) {
  const pages = pagesOf(standings.slice(0, ROWS * MOST_PAGES), ROWS);
  // The leaders have two turns at first, as the pairings may have hidden them for one.
  return pages[Math.max(0, turn - 1) % pages.length] ?? [];
}

/** The slides begin again whenever this changes. @param {Tournament} tournament */
export function phaseOf({ status, format, round, standings }) {
  return format === "swiss" ? `${status} ${round} ${standings.some(({ playing }) => playing)}` : status;
}

/** @param {Game[]} games @returns {Slide[]} */
function pairingSlides(games) {
  const wide = games.length > PAIRINGS;
  return pagesOf(games, 2 * PAIRINGS).map((page) => ({ kind: "pairings", games: page, wide }));
}

/** @param {Live} live @param {Tournament} tournament @param {number} turn How many slides this phase has had. @returns {Slide} */
export function slideAt(live, tournament, turn) {
  const { format, round, games, standings } = tournament;
  const inPlay = games.filter(({ result }) => !result);
  const tables = format === "swiss" ? games.filter((game) => game.round === round) : inPlay;
  const few = tables.length <= BOARDS;
  // A few tables keep their places to the end of the round. Of many, those that have finished make room.
  const boards = live.boards.filter((board) => (few ? tables : inPlay).some(({ id }) => id === board.game));
  const pairings = pairingSlides(tables.length ? tables : games.slice(-PAIRINGS).reverse());
  if (format === "swiss" && inPlay.length && turn === 0) return pairings[0];
  /** @type {Slide[]} */
  const slides = [
    ...pagesOf(boards, BOARDS).map((page) => /** @type {Slide} */ ({ kind: "boards", boards: page, wide: false })),
    ...(!boards.length || boards.length < inPlay.length ? pairings : []),
  ];
  const hidden = !inPlay.length && (standings.length > ROWS || !slides.length);
  const pages = hidden ? pagesOf(standings, 3 * ROWS).slice(0, MOST_PAGES) : [];
  slides.push(...pages.map((rows) => /** @type {Slide} */ ({ kind: "standings", rows, wide: true })));
  return slides[Math.max(0, turn - Number(format === "swiss" && inPlay.length > 0)) % slides.length];
}
