// A classic script, so that it runs before the first paint.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("five-towers:theme") ?? '""');
} catch {
  // Without storage, the device's own theme applies.
}
