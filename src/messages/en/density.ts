export const density = {};
