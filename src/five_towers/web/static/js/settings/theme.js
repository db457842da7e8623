// A classic script, so that it runs before the first paint. It sets data-theme to "light" or "dark" on the root.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  let chosen = "";
  const apply = () => {
    const light = chosen === "light" || (chosen !== "dark" && !device.matches);
    document.documentElement.dataset.theme = light ? "light" : "dark";
    // An installed app's bar takes this. They are --page in base.css.
    document.querySelector("[name=theme-color]")?.setAttribute("content", light ? "#f5eedf" : "#12151f");
  };
  try {
    chosen = JSON.parse(localStorage.getItem("five-towers:theme") ?? '""');
  } catch {
    // Without storage, the device's own theme applies.
  }
  apply();
  device.addEventListener("change", apply);
  addEventListener("settings", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail.theme;
    apply();
  });
}
