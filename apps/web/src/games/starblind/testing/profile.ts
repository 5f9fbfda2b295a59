export default {
  sizeLimitKb: 62,
  largest: 'stars="8" colors="8"',
};
