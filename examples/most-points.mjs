// Plays the placement that scores the most, and counts a point in a colour below 6 twice.
export default {
  name: 'most-points',

  place(view) {
    const weight = (color) => (view.score[color] < 6 ? 2 : 1);
    const [o, r, g, y, p, b] = ['orange', 'red', 'green', 'yellow', 'purple', 'blue'].map(weight);
    let best;
    let most = -1;
    for (const placement of view.legalPlacements()) {
      const { orange, red, green, yellow, purple, blue } = view.gain(placement);
      const value = o * orange + r * red + g * green + y * yellow + p * purple + b * blue;
      if (value > most) {
        best = placement;
        most = value;
      }
    }
    return best;
  },
};
