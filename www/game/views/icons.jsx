// Buttons that show a small drawing.

/** @import { ButtonHTMLAttributes } from "preact" */

import { Button, Drawing } from "../../shared/ui/parts.jsx";

const SPEAKER = "M3 8v4h3l4 4V4L6 8z";
const ICONS = {
  pause: "M7 4v12M13 4v12",
  play: "M6 4v12l10-6z",
  sound: `${SPEAKER}M13 7q2 3 0 6M15.5 5q3.5 5 0 10`,
  muted: `${SPEAKER}M13 8l4 4m0-4l-4 4`,
  predictions: "M1 10q9-11 18 0-9 11-18 0zM9 9h2v2H9z",
  fullscreen: "M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5",
  board: "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8M12 12l6 6",
  stepBack: "M13 4l-6 6 6 6",
  stepOn: "M7 4l6 6-6 6",
  keyBack: "M5 4v12M16 4v12l-8-6z",
  keyOn: "M15 4v12M4 4v12l8-6z",
  undo: "M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
  close: "M5 5l10 10M15 5L5 15",
  more: "M3 9h2v2H3zM9 9h2v2H9zM15 9h2v2h-2z",
};

/**
 * Its label is there for the stylesheet to show, where there is room.
 * @param {{ icon: keyof typeof ICONS, label: string } & ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export function IconButton({ icon, label, ...props }) {
  return (
    <Button title={label} aria-label={label} {...props}>
      <Drawing class="icon" size="20 20" path={ICONS[icon]} />
      <span class="text">{label}</span>
    </Button>
  );
}
