// Reads the text of a page for review, and puts a correction in its place.
const StudReviewText = (() => {
  const PLACEHOLDER = /\{\w+\}/g;
  const ATTRIBUTES = ["alt", "aria-label", "placeholder", "title"];
  const UNREAD = "script, style, noscript, .stud-reviewer";

  /** @type {(node: Element) => Element} */
  function blockOf(node) {
    const isInline = getComputedStyle(node).display === "inline" || node.matches(".stud-word");
    return isInline && node.parentElement ? blockOf(node.parentElement) : node;
  }

  /** @type {(root: Element) => TextRun[]} */
  function runsIn(root) {
    /** @type {Map<Element, Text[]>} */
    const blocks = new Map();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = /** @type {Element} */ (node.parentElement);
      if (parent.closest(UNREAD)) continue;
      const block = blockOf(parent);
      blocks.set(block, [...(blocks.get(block) ?? []), /** @type {Text} */ (node)]);
    }
    const labels = [root, ...root.querySelectorAll("*")]
      .filter((node) => !node.closest(UNREAD))
      .flatMap((node) => ATTRIBUTES.map((name) => node.getAttribute(name) ?? ""));
    return [
      ...[...blocks.values()].map((nodes) => ({ nodes, text: nodes.map((n) => n.data).join("") })),
      ...[...new Set(labels)].map((text) => ({ text, nodes: [] })),
    ].filter(({ text }) => text.trim());
  }

  // What a tap is about: the block that was tapped, or the nearest one around it that has text.
  /** @type {(target: Element) => TextRun[]} */
  function runsAt(target) {
    const block = blockOf(target);
    const runs = runsIn(block);
    return runs.length > 0 || !block.parentElement ? runs : runsAt(block.parentElement);
  }

  // A range follows its text while the text around it changes, which an offset would not.
  /** @type {(run: TextRun, span: [number, number]) => Range} */
  function rangeIn({ nodes }, [start, end]) {
    const range = new Range();
    let before = 0;
    for (const node of nodes) {
      if (start >= before && start <= before + node.length) range.setStart(node, start - before);
      if (end >= before && end <= before + node.length) {
        range.setEnd(node, end - before);
        if (start < end) break;
      }
      before += node.length;
    }
    return range;
  }

  /** @type {(template: string) => string} */
  const shapeOf = (template) =>
    template.replace(/(\{\w+\})|(?:(?!\{\w+\}).)+/g, (_, placeholder) => placeholder ?? "·");

  // Returns a function that rewrites the words of one sentence, and leaves its values. That
  // function says whether it could: values that have changed places must come from the server.
  /** @type {(run: TextRun, place: ReviewPlace) => (forms: string[]) => boolean} */
  function rewriter(run, place) {
    const ranges = place.spans.map((span) => rangeIn(run, span));
    let shown = place.template;
    return (forms) => {
      const wanted = forms[place.form];
      if (run.nodes.length === 0) return true;
      if (!run.nodes[0].isConnected || wanted === undefined) return false;
      if (shapeOf(wanted) !== shapeOf(shown)) return false;
      const earlier = shown.split(PLACEHOLDER);
      for (const [at, piece] of wanted.split(PLACEHOLDER).entries()) {
        const standing = ranges[at].toString();
        if (!piece || (piece === earlier[at] && piece.length === standing.length)) continue;
        const isHeading = at === 0 && /^\p{Lu}/u.test(standing.replace("[EN] ", ""));
        ranges[at].deleteContents();
        ranges[at].insertNode(
          new Text(isHeading ? piece[0].toUpperCase() + piece.slice(1) : piece),
        );
      }
      shown = wanted;
      return true;
    };
  }

  return { rewriter, runsAt, runsIn };
})();
