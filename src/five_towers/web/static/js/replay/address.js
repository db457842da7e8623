/** The replay's address holds what is on show, so that a link or a reload comes back to it. */

/**
 * @typedef {object} Address
 * @property {number} step
 * @property {number} eyes The seat whose knowledge is shown, or 0 for everything.
 * @property {number | null} tryAt The decision that is being tried again, as a number of actions.
 */

/** @returns {Address & {review: boolean}} `review` if the review was asked for. */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  return {
    step: Number(location.hash.slice(1)),
    eyes: Number(query.get("as")) || 0,
    tryAt: query.has("try") ? Number(query.get("try")) : null,
    review: query.has("review"),
  };
}

/** What follows the path. @param {Address} address */
export function endOfAddress({ step, eyes, tryAt }) {
  const query = [eyes && `as=${eyes}`, tryAt !== null && `try=${tryAt}`].filter(Boolean).join("&");
  return `${query && `?${query}`}${step ? `#${step}` : ""}`;
}

/** Starting a try is a step that Back undoes. @param {Address} address */
export function writeAddress(address) {
  const how = address.tryAt !== null && readAddress().tryAt === null ? "pushState" : "replaceState";
  history[how](null, "", location.pathname + endOfAddress(address));
}
