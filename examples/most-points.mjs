// Plays the placement that scores the most, and counts a point in the weakest colour three times.
export default {
  name: 'most-points',

  place(view) {
    const [weakest] = Object.entries(view.score).sort((a, b) => a[1] - b[1])[0];
    let best;
    let most = -1;
    for (const placement of view.legalPlacements()) {
      const gain = view.gain(placement);
      const value =
        gain.orange + gain.red + gain.green + gain.yellow + gain.purple + gain.blue + 2 * gain[weakest];
      if (value > most) [best, most] = [placement, value];
    }
    return best;
  },
};
