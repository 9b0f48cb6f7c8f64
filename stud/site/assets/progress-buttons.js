// Export, Import and Erase, on the page of progress.
(() => {
  const { download, lms, notify, say } = StudTraining;
  const MOST_BYTES = 10_000_000;
  const [exporter, eraser] = [StudDom.find("[data-export]"), StudDom.find("[data-erase]")];
  /** @type {HTMLInputElement} */
  const importer = StudDom.find("[data-import]");

  exporter.addEventListener("click", () =>
    download("stud-progress.json", "application/json", StudProgress.exportText()),
  );

  importer.addEventListener("change", () => {
    const [file] = importer.files ?? [];
    if (!file) return;
    /** @type {(outcome: {word: string, place?: string}) => void} */
    function tell({ word, place }) {
      importer.value = "";
      StudSkillReport.show();
      StudProgress.updateNotice();
      notify(say(word, { file: file.name, place }));
    }
    if (file.size > MOST_BYTES) return tell({ word: "too-large" });
    // Unlike `file.text()`, this reads the UTF-16 that Notepad can save.
    const reader = new FileReader();
    reader.addEventListener("loadend", () => tell(StudProgress.importText(String(reader.result))));
    reader.readAsText(file);
  });

  const label = eraser.textContent;
  // An LMS or a school would restore the erased progress.
  eraser.hidden = Boolean(lms) || StudStore.isInClass;
  eraser.addEventListener("click", () => {
    const isConfirmed = eraser.textContent !== label;
    eraser.textContent = isConfirmed ? label : say("erase-all");
    if (isConfirmed) StudStore.erase();
    StudSkillReport.show();
    StudProgress.updateNotice();
  });
  eraser.addEventListener("blur", () => (eraser.textContent = label));
})();
