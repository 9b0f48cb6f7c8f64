// The floor guide's form for a short all-in. Every amount and every ruling comes from the formulas
// of floor_sums.py: this reads the fields, plays each sum from a seat of its own, and shows words.
(() => {
  const { element, fill, find, findAll } = StudDom;
  const { changes, fields, formulas, perSeat, says, words } = STUD_PAGE.sums;
  /** @type {HTMLFormElement} */
  const form = find(".stud-sums");
  const [wagers, answer] = [find(".stud-wagers", form), find(".stud-worked-out", form)];
  /** @type {(selector: string) => HTMLInputElement[]} */
  const inputs = (selector) => findAll(selector, form);
  const money = StudAmounts.written;
  /** @type {(word: string, values?: Dict<unknown>) => string} */
  const say = (word, values = {}) => fill(words[word], values);
  /** @type {(input: HTMLInputElement) => number} */
  const amountIn = (input) => Number(StudAmounts.hundredths(input.value));
  /** @type {(input: HTMLInputElement) => boolean} */
  const isFilled = (input) => input.value.trim() !== "";

  /** @param {Dict<unknown>} variables */
  function roundWith(variables) {
    const read = StudFormulas.scope(formulas, variables);
    /** @type {(action: string, ...given: number[]) => Dict<unknown>} */
    function changedBy(action, ...given) {
      /** @type {(name: string, ...seat: number[]) => unknown} */
      const next = (name, ...seat) => read(`${action}.${name}`, ...given, ...seat);
      const seats = [...Array(read("seats")).keys()];
      const changed = (changes[action] ?? []).map((name) => [
        name,
        perSeat.includes(name) ? seats.map((seat) => next(name, seat)) : next(name),
      ]);
      return { ...variables, ...Object.fromEntries(changed) };
    }
    return { read, changedBy };
  }
  /** @typedef {ReturnType<typeof roundWith>} Round */

  // Why the seat could not have wagered that sum, if it could not.
  /** @type {(round: Round, seat: number, to: number) => string | undefined} */
  function faultOf({ read }, seat, to) {
    const sum = money(to);
    if (read("too_low", to)) return say("too-low", { sum, amount: money(read("price")) });
    if (read("capped")) return say("after-cap", { sum });
    if (read("too_high", seat, to))
      return say("too-high", { sum, most: money(read("most", seat)) });
    return undefined;
  }

  /** @type {(name: string, ...lines: Child[]) => HTMLElement} */
  function paragraph(name, ...lines) {
    const node = element("p", ...lines.flatMap((line) => (line ? [line, " "] : [])));
    node.dataset.tells = name;
    return node;
  }

  // The ruling once the sums are `made`. There are none if the all-in was the bring-in.
  /** @type {(before: Round, after: Round, made: number[]) => HTMLElement[]} */
  function ruling(before, { read }, made) {
    const [to, next] = [made.at(-1), made.length + 1];
    const call = say("call", { amount: money(read("price")) });
    const raise = read("capped")
      ? [says.cap[read("cap")]]
      : [
          say(read("wager_name"), { least: money(read("least")) }),
          read("shows_most", next) && say("most", { most: money(read("most", next)) }),
          read("two_sizes") && says["bet-size"][read("bet-size")],
        ];
    const count = { number: read("bets"), total: read("max_bets") };
    const counted = say(read("bets") > before.read("bets") ? "counted" : "uncounted", count);
    const cap = read("under_a_cap") && !read("lifted") ? counted : says.cap?.[read("cap")];
    const wager = to
      ? [say("wager", { amount: money(to) }), says["short-all-in"][before.read("short-all-in", to)]]
      : [];
    const acted = [...Array(next - 1).keys()].slice(read("opening") === "none" ? 1 : 0);
    const players = [next, ...acted].map((seat) => {
      const put = read("bet")[seat];
      const who = seat === next ? "waiting" : put ? "put-in" : "checked";
      const owes = say(who, { sum: money(put), amount: money(read("to_call", seat)) });
      const may = !read("capped") && read("open_to", seat);
      return paragraph("player", owes, element("b", say(may ? "may-raise" : "may-not")));
    });
    return [
      paragraph("amounts", call, ...raise),
      ...players,
      paragraph("wager", ...wager),
      paragraph("cap", cap),
    ];
  }

  // Plays the sums. Gives the round as far as it went, and a fault or the ruling if it has either.
  /** @type {(start: Round, sums: number[]) => {round: Round, fault?: string, lines?: HTMLElement[]}} */
  function play(start, sums) {
    if (start.read("impossible_stakes")) return { round: start, fault: say("stakes") };
    let round = roundWith(start.changedBy(start.read("opening"), 0));
    let before = start;
    const made = sums.slice(round.read("bring_in_listed") ? 1 : 0);
    for (const [at, to] of made.entries()) {
      const fault = faultOf(round, at + 1, to);
      if (fault) return { round, fault };
      [before, round] = [round, roundWith(round.changedBy("wager", at + 1, to))];
    }
    return { round, lines: ruling(before, round, made) };
  }

  // Shows the fields that the round needs, and gives those of them that take a sum.
  /** @type {(round: Round) => HTMLInputElement[]} */
  function arrange(round) {
    for (const label of findAll("[data-field]", form))
      label.hidden = !round.read(`shown.${label.dataset.field}`);
    return inputs("[data-field]:not([hidden]) [inputmode]");
  }

  // There is always one empty field for the next sum.
  function makeRoom() {
    while (isFilled(inputs(".stud-wagers input").slice(-1)[0])) {
      const field = /** @type {HTMLElement} */ (wagers.children[0].cloneNode(true));
      find("span", field).textContent = `${wagers.children.length + 1}.`;
      /** @type {HTMLInputElement} */ (find("input", field)).value = "";
      wagers.append(field);
    }
  }

  function workOut() {
    answer.replaceChildren();
    makeRoom();
    const typed = inputs(".stud-wagers input").filter(isFilled);
    /** @type {Dict<unknown>} */
    const given = Object.fromEntries(fields.map((name) => [name, 0]));
    for (const input of inputs("[name]:not([type=radio]), :checked")) {
      const values = { radio: input.value, checkbox: input.checked };
      given[input.name] = Object(values)[input.type] ?? amountIn(input);
    }
    const sums = typed.map(amountIn);
    Object.assign(given, { seats: sums.length + 2, first_sum: sums[0] ?? 0 });
    const start = roundWith(roundWith(given).changedBy("start"));
    const stakes = arrange(start);
    const unreadable = [...stakes, ...typed].find((input) => isFilled(input) && !amountIn(input));
    /** @type {(fault: string) => void} */
    const refuse = (fault) => answer.append(element("p.stud-story.stud-wrong", fault));
    if (unreadable) return refuse(say("unreadable", { text: unreadable.value }));
    if (!typed.length) return;
    if (!given.structure || !given.street || !stakes.every(isFilled))
      return answer.append(element("p.stud-basis", say("incomplete")));
    const { round, fault, lines } = play(start, sums);
    arrange(round);
    if (fault) refuse(fault);
    if (lines) answer.append(element("div.stud-ruling", ...lines));
  }

  form.addEventListener("input", workOut);
  form.addEventListener("reset", () => setTimeout(workOut));
  // The phone's keyboard closes, so that the ruling can be read.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    for (const input of inputs(":focus")) input.blur();
    answer.scrollIntoView({ block: "nearest" });
  });
  // Not every browser lets a style sheet open the folded rules for printing.
  addEventListener("beforeprint", () => {
    for (const fold of findAll(".stud-entry > details")) fold.setAttribute("open", "");
  });
  form.hidden = false;
  workOut();
})();
