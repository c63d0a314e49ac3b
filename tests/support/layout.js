// Checks of where things are. Each runs in the page, and compares boxes.

/** Returns a line for each thing that is cut off, overlaps another, or is too small for a finger. */
export function layoutFaults() {
  const root = game.shadowRoot;
  const frame = root.querySelector(".frame");
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.getAttribute("class") || element.localName} "${element.textContent.slice(0, 24)}"`;
  const isInside = (inner, outer, sides) =>
    sides.every((side) => (inner[side] - outer[side]) * (side === "left" || side === "top" ? 1 : -1) > -1);
  const ACROSS = ["left", "right"];
  const ALL_SIDES = [...ACROSS, "top", "bottom"];

  const SCROLLERS = ".menu, .side, .board:not(.wide) .panels, .board.wide :is(.asking, .thinking)";

  /** As much of a part as its scrolling holder shows. */
  function visibleBox(part) {
    const { left, right, top, bottom } = boxOf(part);
    const holder = boxOf(part.parentElement.closest(SCROLLERS) ?? frame);
    return { left, right, top: Math.max(top, holder.top), bottom: Math.min(bottom, holder.bottom) };
  }

  function commonRoom(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return { across, down };
  }
  const shareRoom = (a, b) => Math.min(...Object.values(commonRoom(a, b))) > 1;
  const overlap = (part, other) => shareRoom(visibleBox(part), visibleBox(other)) && !part.contains(other);

  const scope = root.querySelector(".menu.page") ?? frame;
  const parts = scope.querySelectorAll(
    "button, a, select, input, summary, p, li, .logo, .label, .status > *, .tip > *, .strip span, .clock, .thumbnail",
  );
  const shown = [...parts].filter(
    (part) => part.checkVisibility({ visibilityProperty: true }) && boxOf(part).height > 1,
  );
  const faults = [];
  for (const [index, part] of shown.entries()) {
    const box = boxOf(part);
    // A page or a panel may go on below its edge, where it scrolls. Nothing on a card may.
    const mayScroll = part.closest(".menu.page, .panels, .side, .preface, .urgent");
    const holder = part.closest(".menu:not([data-screen=paused])") ?? frame;
    const spills = part.scrollWidth > Math.ceil(box.width) + 1 && !part.matches(".pad button, input");
    if (spills || !isInside(box, boxOf(holder), mayScroll ? ACROSS : ALL_SIDES))
      faults.push(`${nameOf(part)} is cut off`);
    if (frame.matches(".touched") && part.matches("button, a, select, input, summary")) {
      const { width, height } = boxOf(part.closest("label") ?? part);
      if (Math.min(width, height) < 43.9) faults.push(`${nameOf(part)} is too small to touch`);
    }
    for (const other of shown.slice(index + 1)) {
      if (overlap(part, other)) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  const court = boxOf(root.querySelector(".court"));
  const isTurned = court.height > court.width;
  /** The part of the court between two shares of its length. */
  function stretch(from, to) {
    const { left, right, top, bottom, width, height } = court;
    if (isTurned) return { left, right, top: top + from * height, bottom: top + to * height };
    return { top, bottom, left: left + from * width, right: left + to * width };
  }
  const covers = (part, box) => shareRoom(boxOf(part), box);
  const lanes = [stretch(0, 0.025), stretch(0.975, 1)];
  const isInPlay = frame.matches(".steering.touched");
  for (const part of shown.filter((part) => part.matches("button") && !part.closest(".page"))) {
    if (isInPlay && lanes.some((lane) => covers(part, lane))) faults.push(`${nameOf(part)} lies on a lane`);
    if (part.matches(".pause") && covers(part, stretch(0.495, 0.505))) faults.push("Pause lies on the net");
    const isUnderThumb = boxOf(part).top > boxOf(frame).top + 0.4 * boxOf(frame).height;
    if (isInPlay && part.closest(".tip") && isUnderThumb) faults.push(`${nameOf(part)} is under the steering thumb`);
  }
  const pauseCard = root.querySelector(".card.paused");
  if (pauseCard) {
    const { across, down } = commonRoom(boxOf(pauseCard), court);
    const share = (Math.max(0, across) * Math.max(0, down)) / (court.width * court.height);
    if (share > 0.12) faults.push("the pause screen hides the court");
  }
  const board = root.querySelector(".board");
  for (const part of shown.filter((part) => board?.contains(part))) {
    if (shareRoom(visibleBox(part), court)) faults.push(`${nameOf(part)} of the board is over the court`);
  }
  if (board && boxOf(root.querySelector(".court")).height < 90) faults.push("the board leaves no useful court");
  if (boxOf(frame).height > innerHeight + 1) faults.push("the game is taller than the window");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** The court's longer side, in pixels and as a share of the longest that the game's box could hold. */
export function courtSize() {
  const box = game.getBoundingClientRect();
  const court = game.shadowRoot.querySelector(".court canvas").getBoundingClientRect();
  const longest = Math.min(Math.max(box.width, box.height), (Math.min(box.width, box.height) * 4) / 3);
  const pixels = Math.max(court.width, court.height);
  return { pixels, share: pixels / longest };
}

/** The same for a page of the site, outside any game: each control is whole, clear of the others, and large enough to use. */
export function pageFaults() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, .button, nav a, select, input, textarea, summary")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }),
  );
  const nameOf = (control) => `${control.localName} "${(control.labels?.[0] ?? control).textContent.slice(0, 24)}"`;
  const leastTarget = matchMedia("(pointer: coarse)").matches ? 44 : 24;
  const faults = [];
  for (const [index, control] of controls.entries()) {
    const box = control.getBoundingClientRect();
    const target = (control.closest("label") ?? control).getBoundingClientRect();
    // A large label must not hide a control that is itself too small to see.
    if (Math.min(box.width, box.height) < 23.9 || Math.min(target.width, target.height) < leastTarget - 0.1)
      faults.push(`${nameOf(control)} is too small`);
    if (!control.closest(".scroller, .tabs") && (box.left < 0 || box.right > innerWidth + 1))
      faults.push(`${nameOf(control)} is cut off`);
    for (const other of controls.slice(index + 1)) {
      const otherBox = other.getBoundingClientRect();
      const across = Math.min(box.right, otherBox.right) - Math.max(box.left, otherBox.left);
      const down = Math.min(box.bottom, otherBox.bottom) - Math.max(box.top, otherBox.top);
      if (Math.min(across, down) > 1) faults.push(`${nameOf(control)} overlaps ${nameOf(other)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
