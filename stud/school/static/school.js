// The school's own pages are plain forms. This adds their button for printing, and keeps a double
// tap from sending a form twice.
(() => {
  for (const button of document.querySelectorAll("[data-print]"))
    button.addEventListener("click", () => print());

  let isSending = false;
  addEventListener("submit", (event) => {
    if (isSending) event.preventDefault();
    isSending = true;
    setTimeout(() => (isSending = false), 1000); // a download leaves the page open
  });
})();
