import { isNarrow } from '#charts/layout.ts';

export const ROW_PX = 46;

type ClusterLayout = Record<'columns' | 'hostsY' | 'ejectedY' | 'seatsY' | 'bottom', number>;

export function clusterLayout(hosts: number, seats: number, width: number): ClusterLayout {
  const columns = Math.ceil(hosts / Math.ceil(hosts / (isNarrow(width) ? 10 : 20)));
  const hostsY = 88;
  const ejectedY = hostsY + Math.ceil(hosts / columns) * ROW_PX + 8;
  const seatsY = ejectedY + 28;
  return { columns, hostsY, ejectedY, seatsY, bottom: seatsY + Math.ceil(seats / columns) * ROW_PX + 34 };
}
