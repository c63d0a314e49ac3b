// The links that carry a bot or a network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fromPlayLink, toPlayFragment } from "../../www/ai/link.js";
import { fromFragment, toFragment } from "../../www/features/workshop/link.js";
import { packLink } from "../../www/shared/util/packed-link.js";
import { fixture } from "../support/fixtures.js";
import "../support/session.js";

const LINKS = JSON.parse(fixture("links.json"));
const SOURCE = "export default ({ ball }) => ({ target: ball.y }); // é";

test("each released version of each link opens, with or without what a chat program adds", async () => {
  for (const tail of ["", ").thanks", "%20"]) {
    assert.deepEqual(await fromFragment(LINKS["bot 1"] + tail), { source: "// é" });
    assert.deepEqual(await fromFragment(LINKS["bot 2"] + tail), { source: SOURCE, exercise: "lead" });
    assert.deepEqual(await fromPlayLink(`See https://a.example/${LINKS["play 1"]}${tail}`), {
      name: "Zoë",
      mode: "arcade",
      source: SOURCE,
    });
  }
  await assert.rejects(fromFragment(LINKS["bot 1"].slice(0, -2)), /cut off/);
  assert.equal(await fromFragment("#tournament"), undefined);
});

test("a link that is cut anywhere says so, and no changed letter gives other code", async () => {
  const kinds = [
    [await toPlayFragment({ name: "A", source: SOURCE }), fromPlayLink],
    [await toFragment({ source: SOURCE, exercise: "aim" }), fromFragment],
  ];
  for (const [link, open] of kinds) {
    for (let at = link.indexOf("=") + 3; at < link.length - 1; at++) {
      await assert.rejects(open(link.slice(0, at)), { fault: "cut" });
      const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
      const opened = await open(changed).catch((error) => assert.match(error.fault, /altered|cut/));
      // A few bits of a zlib stream are padding.
      if (opened) assert.equal(opened.source, SOURCE);
    }
  }
});

test("a newer, an oversized and a senseless link each get their cause", async () => {
  const faults = [
    [2, { name: "A", source: "" }, "newer"],
    [1, { name: "A", source: " ".repeat(70_000) }, "oversized"],
    [1, { name: "A", source: " ".repeat(50_000_000) }, "oversized"],
    [1, { source: "" }, "altered"],
  ];
  for (const [version, content, fault] of faults) {
    await assert.rejects(fromPlayLink(`#play=${await packLink(version, content)}`), { fault });
  }
  await assert.rejects(toPlayFragment({ name: "A", source: "é".repeat(40_000) }), /64 KB/);
});
