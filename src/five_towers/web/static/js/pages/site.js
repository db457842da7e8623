/** What every page outside a game does. */

// A page that Back brings out of the browser's memory would show games as they were, and buttons as they were left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
