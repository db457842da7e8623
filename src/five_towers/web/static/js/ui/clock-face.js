/** A time that is running out, as a clock shows it. */

import { _ } from "../lib/language.js";

/** @param {number} seconds */
export function faceOf(seconds) {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86400, (whole % 86400) / 3600, (whole % 3600) / 60].map(Math.floor);
  if (days) return _("{days}d {hours}h", { days, hours });
  return hours ? _("{hours}h {minutes}m", { hours, minutes }) : `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}
