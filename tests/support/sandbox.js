// The sandbox's referee in Node, and answers to the workshop's exercises.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Referee } from "../../www/sandbox/referee.js";
import "./session.js";

const quickjs = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
export const referee = new Referee(new WebAssembly.Module(readFileSync(quickjs)));

export const bot = (body) => `export default function (state, side) {\n${body}\n}`;

export const answerTo = (id) => readFileSync(new URL(`../../examples/answers/${id}.js`, import.meta.url), "utf8");
