// When two species meet, the older animal eats the younger.
export default {
  name: 'eldest',
  resolve(contacts, tank) {
    for (const { a, b, fresh } of contacts) {
      if (fresh && a.species !== b.species && a.age !== b.age) {
        if (a.age > b.age) tank.eat(a, b);
        else tank.eat(b, a);
      }
    }
  },
};
