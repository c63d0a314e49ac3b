import { Select } from "../../shared/ui/parts.jsx";
import { useUi } from "./ui.js";

const SPEEDS = [0.1, 0.25, 0.5, 0.75, 1, 2, 4];

/** @param {{ speed: number, onChoose: (speed: string) => void, label?: string }} props */
export function SpeedList({ speed, onChoose, label }) {
  const { t } = useUi();
  // An attribute can give a speed that is not in the list.
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const choices = speeds.map((speed) => [speed, t("speedTimes", { speed })]);
  return <Select choices={choices} value={speed} onChoose={onChoose} label={label} />;
}
