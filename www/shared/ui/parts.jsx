// The controls and small drawings that the game and the site's pages share. controls.css styles them.

/** @import { ButtonHTMLAttributes, ComponentChildren } from "preact" */

/** @param {ButtonHTMLAttributes<HTMLButtonElement>} props */
export const Button = (props) => <button type="button" part="button" {...props} />;

/** @param {ButtonHTMLAttributes<HTMLButtonElement>} props */
export const Primary = (props) => <Button class="primary" {...props} />;

/** A button that looks like a link. @param {ButtonHTMLAttributes<HTMLButtonElement>} props */
export const Link = (props) => <Button class="link" {...props} />;

/** @param {{ label: string, children: ComponentChildren }} props */
export const Field = ({ label, children }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among its children
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

/**
 * @param {object} props
 * @param {(string | number)[][]} props.choices Each one's value, and then its text.
 * @param {string | number} props.value
 * @param {(value: string) => void} props.onChoose
 * @param {string} [props.label] For one that is not in a field.
 * @param {boolean} [props.disabled]
 */
export const Select = ({ choices, value, onChoose, label, disabled }) => (
  <select
    value={value}
    aria-label={label}
    disabled={disabled}
    onChange={(event) => onChoose(event.currentTarget.value)}
  >
    {choices.map(([choice, text]) => (
      <option key={choice} value={choice}>
        {text}
      </option>
    ))}
  </select>
);

/** @param {{ label: string, checked: boolean, onToggle: (checked: boolean) => void }} props */
export const Checkbox = ({ label, checked, onToggle }) => (
  <Field label={label}>
    <input type="checkbox" checked={checked} onChange={(event) => onToggle(event.currentTarget.checked)} />
  </Field>
);

/** A decorative drawing. `size` is its width and its height. @param {{ class: string, size: string, path: string }} props */
export const Drawing = ({ class: className, size, path }) => (
  <svg class={className} viewBox={`0 0 ${size}`} aria-hidden="true">
    <path d={path} />
  </svg>
);

/** The path of a square bitmap, each of whose rows is a number. @type {(rows: number[], margin?: number) => string} */
export function pixelPath(rows, margin = 0) {
  const size = rows.length;
  let path = "";
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < size; x++) {
      const isSet = (row >> (size - 1 - x)) & 1;
      if (isSet) path += `M${x + margin} ${y + margin}h1v1h-1z`;
    }
  }
  return path;
}

/** @param {{ rows: number[] }} props */
export const Face = ({ rows }) => (
  <Drawing class="face" size={`${rows.length} ${rows.length}`} path={pixelPath(rows)} />
);

/** A line that a screen reader announces. It keeps no room while it is empty. @param {{ children?: ComponentChildren }} props */
export const News = ({ children }) => (
  <p class="news" role="status">
    {children}
  </p>
);

/** The names whose values are true, as a `class`. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
