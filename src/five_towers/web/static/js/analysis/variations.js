/** The moves that have been tried. They are kept as whole lines from the start, the first tried first. */

/**
 * @typedef {import("../lib/types.js").Schemas["Move"]} Move
 * @typedef {Move[]} Line
 */

/** With the draws, as the server and the address take them. @param {Line} line */
export function actionsOf(line) {
  return line.flatMap(({ action, draws }) => [action, ...[...draws].map((stone) => `+${stone}`)]);
}

/** @param {Line} line */
export function textOf(line) {
  return actionsOf(line).join(" ");
}

/** @param {Line} line @param {Line} start */
export function startsWith(line, start) {
  return start.every(({ action, draws }, at) => line[at]?.action === action && line[at].draws === draws);
}

/** @param {Line[]} lines @param {Line} line */
export function withLine(lines, line) {
  if (lines.some((known) => startsWith(known, line))) return lines;
  const extended = lines.findIndex((known) => startsWith(line, known));
  return extended < 0 ? [...lines, line] : lines.map((known, place) => (place === extended ? line : known));
}

/** Without the last move of `path`, or anything after it. @param {Line[]} lines @param {Line} path */
export function pruned(lines, path) {
  const rest = lines.filter((line) => !startsWith(line, path));
  return withLine(rest, path.slice(0, -1));
}

/**
 * A line in which these actions have followed `path` before. Its draws then stand, so that a move which is tried twice
 * makes one variation.
 * @param {Line[]} lines @param {Line} path @param {string[]} actions
 */
export function tried(lines, path, actions) {
  return lines.find(
    (line) => startsWith(line, path) && actions.every((action, n) => line[path.length + n]?.action === action),
  );
}

/** Lines that agree up to `depth`, grouped by their move there. @param {Line[]} lines @param {number} depth */
export function branches(lines, depth) {
  /** @type {Map<string, Line[]>} */
  const groups = new Map();
  for (const line of lines.filter(({ length }) => length > depth)) {
    const key = textOf([line[depth]]);
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return [...groups.values()];
}
