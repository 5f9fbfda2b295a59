export default {
  sizeLimitKb: 45,
  largest: 'stars="8" colors="8"',
};
