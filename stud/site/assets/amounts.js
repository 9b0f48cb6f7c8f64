// Reads and writes sums of money, which scripts keep in hundredths.
const StudAmounts = (() => {
  // A typed amount in hundredths, or null if it is none. No amount has three decimals, so three
  // digits after a comma, a point or a space are thousands.
  /** @type {(text: string) => string | null} */
  function hundredths(text) {
    const found = text.trim().match(/^([1-9]\d{0,2}(?:[.,\s]\d{3})+|\d*)(?:[.,](\d{0,2}))?$/);
    if (!found || !/\d/.test(text)) return null;
    return String(BigInt(found[1].replace(/\D/g, "") + (found[2] ?? "").padEnd(2, "0")));
  }

  /** @type {(hundredths: number) => string} */
  const written = (hundredths) =>
    (hundredths / 100).toLocaleString(document.documentElement.lang, {
      minimumFractionDigits: hundredths % 100 ? 2 : 0,
    });

  return { hundredths, written };
})();
