/** Takes a game with `points=1` through every screen, calling `look` with the name of each. */
export async function tourScreens(page, look) {
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  await look("start");
  for (const [name, back] of [
    ["Modes", "Back"],
    ["Help", "Done"],
  ]) {
    await press(name);
    await page.locator(".page").waitFor();
    await look(name.toLowerCase());
    await press(back);
  }
  await press("Settings");
  await look("settings");
  await press("Change keys");
  await look("keys");
  await press("Done");
  await press("Done");

  await page.evaluate(() => Object.assign(game, { speed: 0.1 }));
  await press("Play");
  await page.waitForFunction(() => game.state.tick > 0);
  await look("play");
  await press("Pause");
  await look("paused");
  await press("Quit");
  await look("confirm");
  await page.evaluate(() => Object.assign(game, { speed: 4 }));
  await press("Keep playing");
  await page.waitForFunction(() => game.state.phase === "over");
  await look("over");
  await press("Inspect");
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  await press("−1 tick");
  await look("inspector");
}
