import { select } from "./dom.js";

const SPEEDS = [0.1, 0.25, 0.5, 0.75, 1, 2, 4];

/**
 * The list of game speeds, for the settings and the inspector.
 * @param {number} current
 * @param {(speed: string) => void} choose
 */
export function speedList(current, choose) {
  const speeds = [...new Set([...SPEEDS, current])].sort((a, b) => a - b);
  return select(
    speeds.map((speed) => [String(speed), `${speed} ×`]),
    String(current),
    choose,
  );
}
