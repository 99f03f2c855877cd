export const loop = {};
