import { AwsBudget } from './aws.ts';
import type { RetryBudget } from './budget.ts';
import { EnvoyBudget } from './envoy.ts';
import { GrpcBudget } from './grpc.ts';
import { finagleBudget, googleBudget } from './ratio.ts';

const MAKERS = {
  none: () => undefined,
  grpc: () => new GrpcBudget(),
  envoy: () => new EnvoyBudget(),
  finagle: () => finagleBudget(),
  google: () => googleBudget(),
  aws: () => new AwsBudget(),
};

export type BudgetName = keyof typeof MAKERS;

/** A fresh budget at its defaults, for `Retry`'s `budget`. `none` leaves only the count. */
export function budgetNamed(name: BudgetName): RetryBudget | undefined {
  return MAKERS[name]();
}
