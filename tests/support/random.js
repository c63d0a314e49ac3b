/** A small seeded generator: `random()` is in [0, 1). */
export function seeded(seed) {
  let state = seed * 2654435761 + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  state %= 2147483647;
  random.between = (low, high) => low + (high - low) * random();
  random.below = (count) => Math.floor(random() * count);
  random.pick = (choices) => choices[Math.floor(random() * choices.length)];
  return random;
}
