// Shows how each skill stands, on a course's page and on the page of progress.
const StudSkillReport = (() => {
  const { element, findAll, link } = StudDom;
  const { address, number, say, skillName } = StudTraining;
  const LEVELS = [1, 2, 3];
  const MOST_WEAK_SPOTS = 6;
  /** @typedef {ReturnType<typeof StudSkills.report>} Report */
  /** @typedef {ReturnType<Report["standing"]> & {level: number}} Standing */

  /** @type {(standing: Standing) => string} */
  function stageOf({ total, accurate, fluent, lapsed }) {
    if (lapsed && !total) return "lapsed";
    if (fluent) return "fluent";
    if (accurate) return "accurate";
    return total ? "learning" : "untried";
  }

  /** @type {(skill: string, standing: Standing) => HTMLElement} */
  function levelLine(skill, standing) {
    const seconds = number(standing.pace, { maximumFractionDigits: 1 });
    const pace =
      standing.accurate &&
      standing.pace > 0 &&
      say("pace", { seconds, target: STUD_PAGE.skills[skill].seconds });
    const facts = standing.total
      ? [say(stageOf(standing)), say("tally", standing), pace].filter(Boolean)
      : [STUD_PAGE.mastery.stage];
    const level = element("b", `${say("level", { number: standing.level })}. `);
    return element("span", level, facts.join(" · "));
  }

  // Which of the skill's rules changed, if the site knows the edition that the answers were for.
  /** @type {(skill: string, report: Report) => HTMLElement} */
  function whyLapsed(skill, report) {
    const { skills, lapsed, link: label } = STUD_PAGE.mastery;
    const under = report.lapsedUnder(skill) ?? "";
    const known = Object.entries(skills[skill].why).find(([rules]) => rules.startsWith(under));
    const more = label && link(label, address("changes.html"));
    return element("span.stud-why-lapsed", `${known?.[1] ?? lapsed} `, more);
  }

  /** @param {string} skill @param {Report} report */
  function describe(skill, report) {
    const levels = LEVELS.map((level) => ({ level, ...report.standing(skill, level) }));
    const tried = levels.filter(({ total, lapsed }) => total || lapsed);
    const why = tried.some(({ lapsed }) => lapsed) && whyLapsed(skill, report);
    const due = report.due(skill).length;
    const review =
      due > 0 && link(say("due", { number: due }), address(STUD_PAGE.skills[skill].page));
    const dots = element(
      "span.stud-dots",
      ...levels.map((standing) => element(`i.stud-${stageOf(standing)}`)),
    );
    dots.ariaHidden = "true";
    const lines = tried.map((standing) => levelLine(skill, standing));
    const text = element("small", why, ...lines, !tried.length && say("untried"), review);
    const worst = why ? -1 : Math.min(...tried.map(({ right, total }) => right / total));
    return { skill, dots, text, worst };
  }

  /** @type {(report: Report) => HTMLElement[]} */
  function weakSpots(report) {
    const skills = Object.keys(STUD_PAGE.skills).map((skill) => describe(skill, report));
    const weak = skills
      .filter(({ worst }) => worst < StudSkills.ACCURATE)
      .sort((one, other) => one.worst - other.worst);
    return weak.slice(0, MOST_WEAK_SPOTS).map(({ skill, dots, text }) => {
      const commonest = report.slips(skill).find(([name]) => Object.hasOwn(STUD_PAGE.slips, name));
      if (commonest)
        text.append(element("span", say("commonest", { slip: STUD_PAGE.slips[commonest[0]] })));
      return element(
        "li",
        link(skillName(skill), address(STUD_PAGE.skills[skill].page)),
        dots,
        text,
      );
    });
  }

  function show() {
    const report = StudProgress.report();
    for (const item of findAll("li[data-skill]")) {
      const { dots, text } = describe(item.dataset.skill ?? "", report);
      item.replaceChildren(item.childNodes[0], dots, text);
    }
    const weak = weakSpots(report);
    document
      .querySelector(".stud-weak")
      ?.replaceChildren(...(weak.length ? weak : [element("li", say("no-weak-spots"))]));
  }

  addEventListener("pageshow", show);
  StudStore.onChange(show);
  show();
  return { show };
})();
