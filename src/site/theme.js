// Runs before the first paint, so that a chosen theme does not flash.
document.documentElement.classList.add("scripted");
// The frame in index.html is that of the first page.
if (!/^[#/]*(queens)?(\?.*)?$/.test(location.hash)) document.documentElement.classList.add("elsewhere");
try {
  const theme = localStorage.getItem("quadrille.v1.theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked: follow the system's theme.
}
