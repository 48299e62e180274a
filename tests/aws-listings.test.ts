// The AWS listings are run as printed, by the real SDK, against a stub on this machine.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { DynamoDBClient, ListTablesCommand } from '@aws-sdk/client-dynamodb';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AwsBudget } from '#sims/parts/client/budgets/aws.ts';
import { play } from './play.ts';

const HEADERS = { 'content-type': 'application/x-amz-json-1.0' };
const answer = (response) => response.writeHead(200, HEADERS).end('{"TableNames":["orders"]}');
const fail = (response) => response.writeHead(500, HEADERS).end('{"__type":"InternalServerError"}');
const STALLS = {
  'no headers': () => {},
  'a body that stalls': (response) => response.writeHead(200, HEADERS).write('{"TableNames":'),
};

/** The figure's run, and its listing's client, which talks to a stub that gives each attempt to `respond`. */
async function connect(link, respond, edit = (code) => code) {
  const stub = { attempts: 0 };
  const server = createServer((_, response) => respond(response, stub.attempts++));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  // With all of these given, the SDK looks nowhere else for any of them.
  const local = {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    region: 'us-east-1',
    credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
    defaultsMode: 'legacy',
  };
  class LocalClient extends DynamoDBClient {
    constructor(config) {
      super({ ...config, ...local });
    }
  }
  const run = await play(link);
  const code = edit(run.listings.find((listing) => listing.code.includes('DynamoDBClient')).code);
  const IMPORT = /^import \{ (\w+) \} from '(.+)';$/gm;
  const scope = {};
  for (const [, name, module] of code.matchAll(IMPORT)) scope[name] = (await import(module))[name];
  expect(scope.DynamoDBClient).toBe(DynamoDBClient);
  scope.DynamoDBClient = LocalClient;
  const client = new Function(...Object.keys(scope), `${code.replace(IMPORT, '')}\nreturn client;`)(
    ...Object.values(scope),
  );
  onTestFinished(() => {
    client.destroy();
    server.close().closeAllConnections();
  });
  const call = (options) =>
    client.send(new ListTablesCommand({}), options).then(
      ({ TableNames }) => TableNames,
      ({ name }) => name,
    );
  return { run, client, stub, call };
}

test.for(Object.keys(STALLS))('thread-pool’s timeout ends a call that meets %s', async (stall) => {
  const { stub, call } = await connect('thread-pool#preset=both', STALLS[stall]);
  expect([await call(), stub.attempts]).toEqual(['TimeoutError', 1]);
});

test.for(Object.keys(STALLS))('stuck-socket’s call makes the figure’s attempts through %s', async (stall) => {
  for (const [keys, outcome] of [
    ['stalls=2', ['orders']],
    ['stalls=2&retries=1', 'TimeoutError'],
  ]) {
    const respond = (response, attempt) => (attempt < 2 ? STALLS[stall] : answer)(response);
    const { run, stub, call } = await connect(`stuck-socket#timeout=500ms&${keys}`, respond);
    expect([await call(), stub.attempts]).toEqual([outcome, run.table.length]);
  }
});

test('without socketTimeout, only the caller ends a body that stalls', async () => {
  const without = (code) => code.replace(/socketTimeout.*/, '');
  const { call } = await connect('thread-pool#preset=both', STALLS['a body that stalls'], without);
  const abortSignal = AbortSignal.timeout(1500);
  expect(await call({ abortSignal })).not.toEqual(['orders']);
  expect(abortSignal.aborted).toBe(true);
});

test.for([
  ['thread-pool#bulkhead=3', 3],
  ['thread-pool#bulkhead=none', Infinity],
  ['stuck-socket#preset=fixed', Infinity],
])('%s allows the figure’s calls in flight', async ([link, maxSockets]) => {
  const { client, call } = await connect(link, answer);
  expect(await call()).toEqual(['orders']);
  expect(client.config.requestHandler).toBeInstanceOf(NodeHttpHandler);
  expect(client.config.requestHandler.httpHandlerConfigs().httpsAgent.maxSockets).toBe(maxSockets);
});

test.for([
  ['stuck-socket#fault=errors&stalls=4&base=10ms&jitter=off', [10, 20, 40, 80]],
  ['stuck-socket#fault=errors&stalls=4&base=10ms', [5, 10, 20, 40]],
  ['retry-budget#rate=1&retries=4&base=20ms&cap=50ms', [10, 20, 25, 25]],
])('%s waits as the figure does', async ([link, waitsMs]) => {
  const { client, call } = await connect(link, (response, attempt) => (attempt < 4 ? fail : answer)(response));
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  onTestFinished(() => random.mockRestore());
  const waits = vi.spyOn(await client.config.retryStrategy(), 'computeNextBackoffDelay');
  expect(await call()).toEqual(['orders']);
  expect(waits.mock.results.map(({ value }) => value)).toEqual(waitsMs);
});

test('in an outage the SDK’s bucket allows the retries that the figure’s does', async () => {
  const { stub, call } = await connect('retry-budget#rate=1&budget=aws&base=1ms', fail);
  for (let request = 0; request < 20; request++) await call();
  const bucket = new AwsBudget();
  let retries = 0;
  while (bucket.allowRetry()) retries++;
  expect([stub.attempts, retries]).toEqual([20 + retries, 35]);
});
