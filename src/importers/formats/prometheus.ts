// The answer of /api/v1/query_range, and its result alone as `jq .data.result` and promtool print it.
import { Refusal } from '#sims/kernel/limits.ts';
import { quoted } from '../messages.ts';
import { answeredWithError, cellOf, fields, items, labelled, nth, seriesPart, type Part } from './json.ts';

export function prometheus(json: unknown): Part[] | null {
  const first = fields(items(json)[0]);
  const answer = first.values && first.metric ? { resultType: 'matrix', result: json } : fields(json);
  if (answer.status === 'error' && answer.errorType) throw answeredWithError('Prometheus', answer.error);
  const { resultType, result } = fields(answer.data ?? answer);
  if (!resultType) return null;
  if (resultType === 'streams') {
    throw new Refusal(
      'This Loki answer holds lines of a log. Count them in the query, with count_over_time by status.',
    );
  }
  if (resultType !== 'matrix') {
    throw new Refusal('This Prometheus answer is for one instant. Ask for a range, with /api/v1/query_range.');
  }
  const notices = items(answer.warnings).map((warning) => `Prometheus warns: ${quoted(cellOf(warning))}`);
  return items(result).map((series) => {
    const { metric, values, histograms } = fields(series);
    if (histograms) {
      throw new Refusal(
        'This Prometheus answer holds native histograms. Export histogram_count of their rate as the requests, and histogram_fraction as the share of successes.',
      );
    }
    const { __name__: name, ...labels } = fields(metric);
    // Functions drop the name, and recording rules put colons in theirs.
    const amount = /^[^:]*_(total|count|bucket)$/.test(cellOf(name)) ? 'counter' : undefined;
    const part = seriesPart('Prometheus', labelled(name, labels), nth(values, 0), nth(values, 1));
    return { ...part, amount, likelyAmount: 'rate', isWholeAnswer: true, notices };
  });
}
