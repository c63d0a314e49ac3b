// The one check of an input's shape. The core then judges its ranges.

/**
 * @typedef {{ amount: number, isTarget: boolean, sprint: boolean, slot: number | undefined }} WireInput As the wasm takes it.
 * @typedef {"field" | "number" | "both" | "sprint" | "use"} InputFault
 */

/**
 * A bot's sandbox is given this function as text, so it can use nothing from outside its own body.
 * @param {Record<string, any>} fields
 * @param {(fault: InputFault, field: string, value: unknown) => never} refuse
 * @param {string} [otherField] One that is no part of an input, and is allowed beside it.
 * @returns {WireInput}
 */
export function readInput(fields, refuse, otherField) {
  /** @type {WireInput} */
  const input = { amount: 0, isTarget: false, sprint: false, slot: undefined };
  let isSteered = false;
  for (const field in fields) {
    const value = fields[field];
    if (field === "target" || field === "move") {
      if (value === undefined) continue;
      if (typeof value !== "number") refuse("number", field, value);
      if (isSteered) refuse("both", field, value);
      isSteered = true;
      input.amount = value;
      input.isTarget = field === "target";
    } else if (field === "sprint") {
      if (value !== undefined && typeof value !== "boolean") refuse("sprint", field, value);
      input.sprint = value === true;
    } else if (field === "use") {
      if (value !== undefined && value !== 0 && value !== 1) refuse("use", field, value);
      input.slot = value;
    } else if (field !== otherField) {
      refuse("field", field, value);
    }
  }
  return input;
}
