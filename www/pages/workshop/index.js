// workshop.html: write a bot, try it, and run a tournament.

import "../../element/define.js";
import { Desk } from "./desk.js";
import { createEntries } from "./entries.js";
import { createTournament } from "./tournament.js";
import { createTrial } from "./trial.js";

// Safari lets the keyboard scroll only what can have the focus.
for (const scroller of document.querySelectorAll("#log, .scroller")) scroller.setAttribute("tabindex", "0");

const desk = new Desk();
createTrial(desk);
createTournament(createEntries(() => desk.editor.source));
desk.begin();
