export const throughput = {};
