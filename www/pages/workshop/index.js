// workshop.html: write a bot, try it, and run a tournament.

import { createApp } from "../../element/app.js";
import { defineElement } from "../../element/define.js";
import { loadSandbox } from "../../sandbox/pool.js";
import { find } from "../elements.js";
import { Desk } from "./desk.js";
import { createDeskView } from "./desk-view.js";
import { Entries } from "./entries.js";
import { createEntriesView } from "./entries-view.js";
import { createHistoryView } from "./history-view.js";
import { createResultsView } from "./results-view.js";
import { Tournament } from "./tournament.js";
import { createTournamentView } from "./tournament-view.js";
import { createTrial } from "./trial.js";
import { createViewer } from "./viewer.js";

// Safari lets the keyboard scroll only what can have the focus.
for (const scroller of document.querySelectorAll("#log, .scroller")) scroller.setAttribute("tabindex", "0");

// It loads now, so that the page needs no network later. If this fails, its first use tries again.
loadSandbox().catch(() => {});

const games = [find("pong-game", "#court"), find("pong-game", "#replay")];
const apps = games.map((host) => createApp({ host }));
defineElement((host) => apps.find((app) => app.host === host) ?? createApp({ host }));
const [trialCourt, replayCourt] = games.map((game, index) => ({ game, session: apps[index].session }));

const desk = new Desk();
const entries = new Entries();
const tournament = new Tournament();

const editor = createDeskView(desk);
createHistoryView(desk);
createTrial(desk, editor, trialCourt);
createEntriesView(entries, desk);
createTournamentView(tournament, entries);
createResultsView(tournament, createViewer(replayCourt));
