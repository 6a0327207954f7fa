// Applies the theme and the motion chosen in Settings, before anything is painted.
try {
  document.documentElement.dataset.theme = localStorage.getItem("water-jugs:theme") ?? "";
  document.documentElement.toggleAttribute("data-still", localStorage.getItem("water-jugs:motion") === "off");
} catch {
  // Storage is blocked, so nothing was chosen.
}

// Hides the pre-rendered header in an embed. The program keeps this attribute up to date.
document.documentElement.toggleAttribute("data-embedded", /[?&]embed=yes/i.test(location.hash));
