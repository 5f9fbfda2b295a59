/** Kingma and Ba's Adam, which changes the weights in place. */
export class Adam {
  #weights;
  #mean;
  #square;
  #steps = 0;

  /** @param {Float64Array} weights */
  constructor(weights) {
    this.#weights = weights;
    this.#mean = new Float64Array(weights.length);
    this.#square = new Float64Array(weights.length);
  }

  /** @param {Float64Array} gradient @param {number} rate */
  step(gradient, rate) {
    this.#steps++;
    const size = (rate * Math.sqrt(1 - 0.999 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    for (let index = 0; index < gradient.length; index++) {
      this.#mean[index] = 0.9 * this.#mean[index] + 0.1 * gradient[index];
      this.#square[index] = 0.999 * this.#square[index] + 0.001 * gradient[index] ** 2;
      this.#weights[index] -= (size * this.#mean[index]) / (Math.sqrt(this.#square[index]) + 1e-8);
    }
  }
}
