// The sandbox's referee in Node, and answers to the workshop's exercises.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { EXERCISES } from "../../www/pages/workshop/exercises.js";
import { Referee } from "../../www/sandbox/referee.js";
import "./session.js";

const quickjs = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
export const referee = new Referee(new WebAssembly.Module(readFileSync(quickjs)));

export const bot = (body) => `export default function (state, side) {\n${body}\n}`;

const [follow, lead, bounce, aim] = EXERCISES.map(({ starter }) => starter);
/** Each is its starter, changed as its hint says. */
export const SOLUTIONS = {
  follow: follow.replace("= 240", "= state.ball.y"),
  lead: lead.replace(
    "const target = ball.y;",
    "const seconds = (face - ball.x) / ball.dx, target = ball.dx && seconds > 0 ? ball.y + ball.dy * seconds : 240;",
  ),
  bounce: bounce.replace(
    "const path",
    "while (y < TOP || y > BOTTOM) y = 2 * (y < TOP ? TOP : BOTTOM) - y; const path",
  ),
  aim: aim.replace("offset = 0", "offset = y < 240 ? 30 : -30"),
};
