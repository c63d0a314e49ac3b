// The sandbox's referee in Node, and answers to the workshop's exercises.

import { readFileSync } from "node:fs";
import { Referee } from "../../www/ai/sandbox/referee.js";
import "./session.js";

export const quickjs = new WebAssembly.Module(readFileSync(new URL("../../build/quickjs.wasm", import.meta.url)));
export const referee = new Referee(quickjs);

export const bot = (body) => `export default function (state, side) {\n${body}\n}`;
/** From tick 11, it never comes back from a built-in. */
export const STUCK = bot("if (state.tick > 10) [].indexOf.call({ length: 2 ** 52 }, 1);\nreturn {};");

export const answerTo = (id) => readFileSync(new URL(`../../examples/answers/${id}.js`, import.meta.url), "utf8");
