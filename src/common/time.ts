/** Virtual time and durations are nanoseconds. */
export type Nanos = number;

export const MICROSECOND: Nanos = 1e3;
export const MILLISECOND: Nanos = 1e6;
export const SECOND: Nanos = 1e9;
