/** A scenario, variant, seed or knob that cannot be had. The message says what to choose instead. */
export class SetupError extends Error {}
