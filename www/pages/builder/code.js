// An embed's choices, written in each form that a site can paste.

/** @typedef {{ attributes: string[][], colors: string[][] }} Choices Names and values. A switch that is on has the value "". */

/** The browser does the escaping. @type {(tag: string, attributes: string[][]) => string} */
function markup(tag, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element.outerHTML;
}

/** @param {string} path */
const onThisSite = (path) => new URL(path, location.href).href;

/** @type {Record<string, (choices: Choices) => string>} */
export const FORMS = {
  script({ attributes, colors }) {
    const style = colors.map(([name, color]) => `--${name}: ${color}`).join("; ");
    const game = markup("pong-game", style ? [...attributes, ["style", style]] : attributes);
    return `${markup("script", [["src", onThisSite("pong-embed.js")]])}\n${game}`;
  },
  iframe({ attributes, colors }) {
    const src = onThisSite(`./?${new URLSearchParams([["embed", "1"], ...attributes, ...colors])}`);
    const rest = {
      title: "Pong",
      width: "640",
      height: "480",
      allow: "fullscreen; gamepad",
      style: "border: 0; max-width: 100%",
    };
    return markup("iframe", Object.entries({ src, ...rest }));
  },
  react({ attributes, colors }) {
    const props = attributes.map(([attribute, value]) => {
      const name = attribute.replace("-name", "Name");
      if (value === "") return name;
      if (/^(points|seed|speed)$/.test(name)) return `${name}={${Number(value)}}`;
      return /^[\w :.]+$/.test(value) ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
    });
    const style = colors.map(([name, color]) => `"--${name}": "${color}"`).join(", ");
    if (style) props.push(`style={{ ${style} }}`);
    return `import "pong-wasm";\n\nexport const Pong = () => <${["pong-game", ...props].join(" ")} />;`;
  },
};
