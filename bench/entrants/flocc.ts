import flocc from 'flocc';
import { around, CONTACTS, type Entrant, FLOCKING, sideFor, Urge } from '../workloads.ts';

const { Agent, Environment, KDTree } = flocc;

function populate(
  side: number,
  count: number,
  torus: boolean,
  tick: (agent: InstanceType<typeof Agent>) => void,
): InstanceType<typeof Environment> {
  const environment = new Environment({ width: side, height: side, torus });
  for (let i = 0; i < count; i++) {
    const angle = 2 * Math.PI * Math.random();
    const [x, y] = [side * Math.random(), side * Math.random()];
    environment.addAgent(new Agent({ x, y, vx: Math.cos(angle), vy: Math.sin(angle), tick }), false);
  }
  return environment;
}

export default {
  contacts(animals) {
    const side = sideFor(animals);
    const environment = populate(side, animals, false, (agent) => {
      let { x, y, vx, vy } = agent.getData();
      if (Math.random() >= CONTACTS.attention) {
        const angle = 2 * Math.PI * Math.random();
        [vx, vy] = [Math.cos(angle), Math.sin(angle)];
      }
      if (x + vx < 0 || x + vx > side) vx = -vx;
      if (y + vy < 0 || y + vy > side) vy = -vy;
      agent.set({ x: x + vx, y: y + vy, vx, vy });
    });
    const tree = new KDTree(environment.getAgents(), 2);
    environment.use(tree);
    return () => {
      environment.tick({ randomizeOrder: false });
      let ends = 0;
      for (const agent of environment.getAgents()) ends += tree.agentsWithinDistance(agent, 2 * CONTACTS.radius).length;
      return ends / 2;
    };
  },

  // A plain scan, since its tree is slower here and goes stale within a tick.
  flock({ birds, side, sight }) {
    const urge = new Urge();
    const environment = populate(side, birds, true, (agent) => {
      const bird = agent.getData();
      urge.clear();
      for (const other of flock) {
        const dx = around(other.x - bird.x, side);
        const dy = around(other.y - bird.y, side);
        if (dx * dx + dy * dy <= sight * sight && other !== bird) urge.see(dx, dy, other.vx, other.vy);
      }
      urge.applyTo(bird.vx, bird.vy);
      agent.set({ x: bird.x + urge.x, y: bird.y + urge.y, vx: urge.x, vy: urge.y });
    });
    const flock = environment.getAgents().map((agent) => agent.getData());
    environment.tick({ count: FLOCKING.ticks, randomizeOrder: false });
    return () => flock.map(({ vx, vy }) => [vx, vy]);
  },
} satisfies Entrant;
