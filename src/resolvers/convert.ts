import type { Resolver } from '../model/resolver.ts';
import { rolesIn } from './roles.ts';

export const convert: Resolver = {
  name: 'convert',
  description: "Prey joins its eater's species, at most once a tick: rock–paper–scissors, or a contagion.",
  needs: 'fresh',
  resolve(contacts, tank) {
    for (const contact of contacts) {
      const roles = rolesIn(contact, tank);
      if (roles && !tank.wasConverted(roles.prey)) tank.convert(roles.prey, roles.eater);
    }
  },
};
