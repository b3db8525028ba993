import type { Resolver } from '../model/resolver.ts';

export const ghost: Resolver = {
  name: 'ghost',
  description: 'Animals pass through each other: the control for an experiment.',
  needs: 'none',
  resolve() {},
};
