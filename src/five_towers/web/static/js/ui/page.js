/** What every page outside a game does. */

import { motionScale, onChange } from "../settings/settings.js";
import { ignoreStrayPresses } from "./stray-presses.js";

ignoreStrayPresses();

/** For the styles' own animations. */
function obeySpeed() {
  document.documentElement.style.setProperty("--motion", String(motionScale()));
}
obeySpeed();
onChange(obeySpeed);

// A page that Back brings out of the browser's memory would show games as they were, and buttons as they were left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
