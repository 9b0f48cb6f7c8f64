// Evaluates the formulas that floor_formulas.py writes as data. It knows nothing of their meaning.
const StudFormulas = (() => {
  // The notation's own checker has typed each formula.
  /** @typedef {any} Value */
  /** @type {Dict<(...operands: Value[]) => Value>} */
  const OPERATIONS = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "==": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
    not: (a) => !a,
    at: (members, index) => members[index],
    min: (...values) => Math.min(...values.flat()),
    max: (...values) => Math.max(...values.flat()),
    undefined: () => {
      throw new Error("No row of a decision table holds.");
    },
  };

  // Gives a function that reads a variable or a formula, under these values of the variables.
  /** @param {SumsData["formulas"]} formulas @param {Dict<Value>} variables */
  function scope(formulas, variables) {
    const known = new Map(Object.entries(variables));

    /** @type {(name: string, ...values: Value[]) => Value} */
    function read(name, ...values) {
      const key = [name, ...values].join();
      if (!known.has(key)) {
        const [parameters, body] = formulas[name];
        const local = Object.fromEntries(parameters.map((each, at) => [each, values[at]]));
        known.set(key, evaluate(body, local));
      }
      return known.get(key);
    }

    /** @type {(term: Value, local: Dict<Value>) => Value} */
    function evaluate(term, local) {
      if (!Array.isArray(term)) return term;
      const [operation, ...operands] = term;
      const [first, second, third] = operands;
      /** @type {(operand: Value) => Value} */
      const value = (operand) => evaluate(operand, local);
      switch (operation) {
        case "get":
          return read(first, ...operands.slice(1).map(value));
        case "given":
          return local[first];
        case "if":
          return value(value(first) ? second : third);
        case "and":
          return operands.every(value);
        case "or":
          return operands.some(value);
        case "each":
          return Array.from({ length: value(first) }, (_, member) =>
            evaluate(third, { ...local, [second]: member }),
          );
        default:
          return OPERATIONS[operation](...operands.map(value));
      }
    }
    return read;
  }

  return { scope };
})();
