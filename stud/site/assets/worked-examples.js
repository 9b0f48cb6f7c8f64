// Draws the pictures of "How to play", and steps through the worked examples on a page.
for (const stage of StudDom.findAll("[data-stage]")) {
  const { stage: name = "", scene } = stage.dataset;
  StudTable.draw(stage, STUD_PAGE.pictures[name][Number(scene)]);
}

for (const root of StudDom.findAll(".stud-example")) {
  const { button, element, fill, find, link } = StudDom;
  const { draw } = StudTable;
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => find(selector, root);
  const rows = STUD_PAGE.examples[root.dataset.example ?? ""];
  const [back, next] = [part('[data-go="back"]'), part('[data-go="next"]')];
  const nextLabel = next.textContent;
  const rowButtons = rows.map((_, index) => button(String(index + 1), () => show(index, position)));
  /** @type {(step: ExampleStep) => HTMLElement} */
  const inGherkin = ([keyword, text]) => element("li", element("b", keyword), ` ${text}`);
  let row = 0;
  let position = 0;

  // What happened comes first and why comes second. The rules are named once, after both.
  /** @type {(frame: ToldFrame) => void} */
  function tell({ told, reasons, cited }) {
    part(".stud-now").textContent = told.join(" ");
    part(".stud-why").textContent = reasons.map(([text]) => text).join(" ");
    const rules = cited.map((id) => STUD_PAGE.clauses[id]);
    part(".stud-cited").replaceChildren(...rules.map(([title, href]) => link(title, href)));
  }

  /** @type {(newRow: number, newPosition: number) => void} */
  function show(newRow, newPosition) {
    const { steps, frames } = rows[newRow];
    [row, position] = [newRow, Math.max(0, Math.min(newPosition, frames.length - 1))];
    const frame = frames[position];
    draw(part(".stud-stage"), frame.table);
    tell(/** @type {ToldFrame} */ (frame));
    part(".stud-story").classList.toggle("stud-wrong", frame.refused);
    part(".stud-script ol").replaceChildren(...steps.map(inGherkin));
    for (const step of frame.steps) part(".stud-script ol").children[step].ariaCurrent = "step";
    const count = part(".stud-count");
    const place = { number: position + 1, total: frames.length };
    count.textContent = fill(count.dataset.template ?? "", place);
    back.ariaDisabled = String(position === 0);
    next.textContent = position === frames.length - 1 ? (next.dataset.again ?? "") : nextLabel;
    for (const [index, node] of rowButtons.entries()) node.ariaPressed = String(index === row);
  }

  back.addEventListener("click", () => show(row, position - 1));
  next.addEventListener("click", () => show(row, (position + 1) % rows[row].frames.length));
  root.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey) show(row, position + step);
  });
  part(".stud-rows").append(...rowButtons);
  part(".stud-rows").hidden = rows.length < 2;
  show(0, 0);
}
