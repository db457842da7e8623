/** What floats over the stage: the stone that is being dragged, and the answer to a press. */

import { $ } from "../lib/dom.js";
/** @import { Stage } from "./state.js" */
import { changed, drawAttributes, drawPart } from "../lib/draw.js";
import { stoneIcon } from "../ui/figures.js";
import { placeOfKey, transformOf } from "./particles.js";

const CARRIED_SIZE = 68;
const MARGIN = 6;

/** @param {Stage["carried"]} carried */
export function drawCarried(carried) {
  drawPart("#carried", carried?.stone ?? "", (stone) => [stone && stoneIcon(stone)]);
  if (carried) $("#carried").style.transform = transformOf({ ...carried, size: CARRIED_SIZE });
}

/** It points at what was pressed, from above if there is room. @param {Stage["remark"]} remark */
export function drawRemark(remark) {
  drawPart("#remark", remark?.text ?? "");
  drawAttributes("#remark", { hidden: !remark?.text });
  if (!changed("remark's place", remark) || !remark?.text) return;
  const [bubble, { x, y, size }] = [$("#remark"), placeOfKey(remark.at)];
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = Math.max(MARGIN, Math.min(x - width / 2, document.documentElement.clientWidth - width - MARGIN));
  const above = y - size / 2 - height - 2 * MARGIN;
  const fits = above > $("#board").getBoundingClientRect().top;
  bubble.dataset.side = fits ? "above" : "below";
  bubble.style.transform = `translate(${left}px, ${fits ? above : y + size / 2 + 2 * MARGIN}px)`;
  bubble.style.setProperty("--tip", `${x - left}px`);
}
