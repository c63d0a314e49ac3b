import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCeiling } from "../../tools/lib/sizes.js";

test("the build's ceiling takes 300 KB, and names a product that is one byte over", () => {
  checkCeiling({ page: 300_000 });
  assert.throws(() => checkCeiling({ page: 1, embed: 300_001 }), /embed is 300.0 KB gzipped, over the ceiling/);
});
