// Small behaviours that every page has.

// Anchors are the same in every language, so the language switch keeps the place on the page too.
for (const link of /** @type {HTMLAnchorElement[]} */ (StudDom.findAll(".stud-languages a"))) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

document.addEventListener("click", (event) => {
  for (const menu of StudDom.findAll(".stud-languages")) {
    if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
  }
});

for (const button of StudDom.findAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

// On a phone, the next question or the ruling can open below the screen's edge.
document.addEventListener("change", ({ target }) => {
  if (target instanceof Element) target.closest(".stud-fork")?.scrollIntoView({ block: "nearest" });
});

// A link to a fold, or to something in one, opens it.
function unfoldTarget() {
  const fold = document.querySelector(":target")?.closest("details");
  if (!fold || fold.open) return;
  fold.open = true;
  document.querySelector(":target")?.scrollIntoView();
}
addEventListener("load", unfoldTarget);
addEventListener("hashchange", unfoldTarget);

// On a phone, one of the home page's ways in can open below the screen's edge.
for (const way of /** @type {HTMLDetailsElement[]} */ (StudDom.findAll(".stud-way"))) {
  way.addEventListener("toggle", () => {
    if (!way.open) return;
    // Show as much of it as fits, and its heading in any case.
    for (const part of [way, way.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
  });
}
