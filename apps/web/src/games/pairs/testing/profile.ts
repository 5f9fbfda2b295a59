export default {
  sizeLimitKb: 65,
  largest: 'cards="46" players="6"',
};
