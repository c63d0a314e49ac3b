import { encode } from "uqr";
import { Drawing } from "./parts.jsx";

/** The most that a QR code holds is 2,953 bytes, and a phone cannot read a screenful of them. */
export const MAX_QR_LENGTH = 1800;

/** @param {{ text: string, label: string }} props */
export function QrCode({ text, label }) {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <div class="code" role="img" aria-label={label}>
      <Drawing class="qr" size={`${size} ${size}`} path={modules.join("")} />
    </div>
  );
}
