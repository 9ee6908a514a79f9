export const kmeans = {};
