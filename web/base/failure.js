// What goes wrong in a way that the player can be told of.

/** A failure, with what to say of it. */
export class Failure extends Error {
  /**
   * One of the page's own, or with a refusal, one of the game's.
   * @param {Said} said
   * @param {Refused} [refused]
   */
  constructor(said, refused) {
    super(said.key);
    this.said = said;
    this.refused = refused;
  }
}

/**
 * The failure that a refusal by the game is.
 * @param {Refused} refused
 * @returns {Failure}
 */
export function refusal(refused) {
  return new Failure(refused.phrase, refused);
}

/**
 * Whatever was thrown, as a failure. Anything else is a fault of the page, which the browser's console also gets.
 * @param {unknown} thrown
 * @returns {Failure}
 */
export function asFailure(thrown) {
  if (thrown instanceof Failure) return thrown;
  reportError(thrown);
  return new Failure({ key: "error.unknown" });
}
