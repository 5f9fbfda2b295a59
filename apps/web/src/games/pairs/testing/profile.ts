export default {
  sizeLimitKb: 79,
  largest: 'cards="46" players="6"',
};
