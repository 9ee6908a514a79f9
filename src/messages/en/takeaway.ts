export const takeaway = {};
