// Links for the lab's benchmarks.

export interface Scenario {
  name: string;
  keys: string;
  /** The first release cannot express it, or refuses it. */
  isNew?: boolean;
}

/** A gateway calls six chains of services, each service with two copies. */
function thirtyServices(): string {
  const names = Array.from({ length: 29 }, (_, index) => `s${index + 1}`);
  const services = ['gateway:200:2ms', ...names.map((name) => `${name}:24:2ms::2`)];
  const calls = names.map((name, index) => `${index < 6 ? 'gateway' : names[index - 6]}:${name}:500ms:1`);
  return `services=${services.join(';')}&calls=callers:gateway:2s:1;${calls.join(';')}`;
}

export const COMPARISON: Scenario = {
  name: 'The comparison in [The lab](lab.md#rebuild-an-incident)',
  keys: 'load=320&duration=23min&services=api:48:120ms&calls=callers:api:3s:2&events=slow:api:1min:90s:10&b.services=api:48:120ms:::600',
};

export const LARGE_FLEET: Scenario = {
  name: '500,000 a second for 7 hours',
  keys: 'load=500000&duration=7h&runs=1&services=api:16:20ms:copies=800&calls=callers:api:1s&events=errors:api:1h:30min:share=10',
  isNew: true,
};

export const THIRTY_SERVICES: Scenario = {
  name: '30 services',
  keys: `load=300&duration=5min&runs=1&${thirtyServices()}&events=slow:s20:1min:30s:50`,
  isNew: true,
};

export const SCENARIOS: Scenario[] = [
  COMPARISON,
  {
    name: 'A storm, with retries at two layers',
    keys: 'load=1000&duration=10min&runs=1&services=api:200:5ms::4;db:16:10ms&calls=callers:api:1s:2:errors:full;api:db:200ms:2&events=slow:db:1min:1min:5',
  },
  {
    name: 'A cache that is emptied',
    keys: 'load=4000&duration=10min&runs=1&services=api:400:2ms::4;db:8:10ms&calls=callers:api:1s;api:db:500ms:cache=on&events=flush:db:1min',
    isNew: true,
  },
  THIRTY_SERVICES,
  LARGE_FLEET,
];
