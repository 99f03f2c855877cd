/** The release whose behaviour the engine follows. */
export const REDIS_VERSION = "7.0.15";
