import { readFileSync } from "node:fs";
import { zipSync } from "fflate";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** A zip of these texts, by their paths. */
export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

const pairs = (name) =>
  String(fixture(name))
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

/** Seeded matches and released replays, each with the hash that tests/golden.rs gets natively. */
export const MATCHES = pairs("matches.txt").map(([query, hash]) => ({
  options: Object.fromEntries(new URLSearchParams(query)),
  hash,
}));
/** Positions, each with the odds that it gets natively. */
export const ODDS = pairs("odds.txt").map(([query, chance]) => ({
  options: Object.fromEntries(new URLSearchParams(query)),
  chance: Number(chance),
}));
export const REPLAYS = ["replays.txt", "replays-v2.txt", "replays-v3.txt"]
  .flatMap(pairs)
  .map(([file, hash]) => ({ bytes: fixture(file), hash }));
