import { SECOND_MS } from '#sims/math/time.ts';
import type { Listing } from '#contract/widget.ts';
import { percentsOf, type Params } from './params.ts';
import { STEP_MS } from './plan.ts';

export function listingsOf(p: Params): Listing[] {
  const percents = [...percentsOf(p), 100].map(Math.round);
  const steps = percents.slice(0, percents.findLastIndex((percent) => percent < 100) + 2);
  return [
    {
      title: 'The runbook',
      code: `# On every proxy. Before each step, check that the database's queue is empty.
for percent in ${steps.join(' ')}; do
  echo "experimental-mode on; set var proc.admit int($percent)" | socat - /run/haproxy/admin.sock
  read -r -p "$percent% are in. Press Enter to go on. "
done`,
      note: `The figure holds each step for ${STEP_MS / SECOND_MS} s. A real cache may need minutes or hours, so go by the graphs. HAProxy 2.6 refuses “set var” outside experimental mode.`,
    },
    {
      title: 'The switch, in HAProxy',
      code: `global
  stats socket /run/haproxy/admin.sock mode 600 level admin
  set-var proc.admit int(100)

frontend shop
  mode http
  timeout client 30s
  bind :8080
  # Each address has a place from 0 to 99, and is in if that is under the setting.
  acl kept_out src,crc32(1),mod(100),sub(proc.admit) ge 0
  http-request return status 503 content-type text/plain string "Back soon" hdr Retry-After 30 if kept_out
  default_backend checkout`,
      note: 'Behind another proxy, hash a customer’s id in place of the address. A reload sets the switch back to 100, so hold deploys of the proxy while it is in use.',
    },
  ];
}
