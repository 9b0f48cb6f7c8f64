// Shows how each skill stands, on a course's page and on the page of progress.
(() => {
  const { element } = StudTable;
  const { address, download, link, notify, number, say, skillName } = StudTraining;
  const [LEVELS, MOST_WEAK_SPOTS, MOST_BYTES] = [[1, 2, 3], 6, 5_000_000];
  const word = ({ total, accurate, fluent }) => (fluent ? "fluent" : accurate ? "accurate" : total ? "learning" : "untried");

  function report(skill, progress) {
    const levels = LEVELS.map((level) => ({ level, ...StudProgress.standing(skill, level, progress) }));
    const tried = levels.filter(({ total }) => total);
    const lines = tried.map((standing) => {
      const pace = standing.accurate && standing.pace > 0 && say("pace", { seconds: number(standing.pace, { maximumFractionDigits: 1 }), target: STUD_PAGE.skills[skill].seconds });
      return element("span", "", element("b", "", `${say("level", { number: standing.level })}. `), [say(word(standing)), say("tally", standing), pace].filter(Boolean).join(" · "));
    });
    const due = StudProgress.due(skill, progress).length;
    const dots = Object.assign(element("span", "stud-dots", ...levels.map((standing) => element("i", `stud-${word(standing)}`))), { ariaHidden: "true" });
    const text = element("small", "", ...lines, !tried.length && say("untried"), due > 0 && link(say("due", { number: due }), address(STUD_PAGE.skills[skill].page)));
    return { nodes: [dots, text], worst: Math.min(...tried.map(({ right, total }) => right / total)) };
  }

  function weakSpots(progress) {
    const skills = Object.keys(STUD_PAGE.skills).map((skill) => ({ skill, ...report(skill, progress) }));
    const weak = skills.filter(({ worst }) => worst < StudProgress.ACCURATE).sort((one, another) => one.worst - another.worst);
    return weak.slice(0, MOST_WEAK_SPOTS).map(({ skill, nodes }) => {
      const slips = Object.entries(progress.skills[skill].slips).filter(([name]) => Object.hasOwn(STUD_PAGE.slips, name));
      const [commonest] = slips.sort((one, another) => another[1] - one[1]);
      if (commonest) nodes[1].append(element("span", "", say("commonest", { slip: STUD_PAGE.slips[commonest[0]] })));
      return element("li", "", link(skillName(skill), address(STUD_PAGE.skills[skill].page)), ...nodes);
    });
  }

  function show() {
    const progress = StudProgress.load();
    for (const item of document.querySelectorAll("li[data-skill]")) item.replaceChildren(item.firstChild, ...report(item.dataset.skill, progress).nodes);
    const weak = weakSpots(progress);
    document.querySelector(".stud-weak")?.replaceChildren(...(weak.length ? weak : [element("li", "", say("no-weak-spots"))]));
  }

  // Notepad may have saved it as UTF-16.
  function decoded(buffer) {
    const [first, second] = new Uint8Array(buffer);
    return new TextDecoder(first === 255 && second === 254 ? "utf-16le" : first === 254 && second === 255 ? "utf-16be" : "utf-8").decode(buffer);
  }

  const on = (selector, event, listener) => document.querySelector(selector)?.addEventListener(event, listener);
  on("[data-export]", "click", () => download("stud-progress.json", "application/json", JSON.stringify(StudProgress.load())));
  on("[data-import]", "change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    const { word, place } = file.size > MOST_BYTES ? { word: "too-large" } : StudProgress.imported(decoded(await file.arrayBuffer()));
    target.value = "";
    show();
    notify(say(word, { file: file.name, place }));
  });
  const erase = document.querySelector("[data-erase]");
  const label = erase?.textContent;
  // The system would only give it back.
  if (erase) erase.hidden = Boolean(StudProgress.lms);
  on("[data-erase]", "click", () => {
    const sure = erase.textContent !== label;
    erase.textContent = sure ? label : say("erase-all");
    if (sure) StudProgress.erase();
    show();
  });
  on("[data-erase]", "blur", () => (erase.textContent = label));
  addEventListener("pageshow", show);
  show();
})();
