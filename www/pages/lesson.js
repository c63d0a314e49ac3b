// "How the computer plays". Its figures are the public element and nothing more, as on anyone's page.

import "./package.js";

// Each slider names an attribute of its section's figure, and a text in which `#` stands for its value.
for (const slider of document.querySelectorAll("input")) {
  const section = /** @type {HTMLElement} */ (slider.closest("section"));
  const { attribute = "", text = "" } = slider.dataset;
  slider.addEventListener("input", () => {
    section.querySelector("pong-game")?.setAttribute(attribute, text.replace("#", slider.value));
    section.querySelector("output")?.replaceChildren(slider.value);
  });
}
