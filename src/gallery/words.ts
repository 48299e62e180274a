// Brings the words of a symptom and of a query to the same terms.
import { stemmer } from 'stemmer';

const FILLER = new Set(
  `a about after also all an and any are as at be been but by can did do does each for from get gets getting got had has have
  how i if in into is it its just like now only really show shows suddenly until keep keeps look looks me my of on or our s say says see seeing so some t than that the
  their them then there they this to too up us very was we went were what when which while why will with`.split(/\s+/),
);

/** Each is written as one word before the text is split. */
const PHRASES: [RegExp, string][] = [
  [/\btim(e|es|ed|ing)[ -]out/g, 'timeout'],
  [/\broll(s|ed|ing)?[ -]back/g, 'rollback'],
  [/\bout of memory|\boom[ -]?kill\w*/g, 'oom'],
  [/\btoo many requests/g, '429'],
  [/\b(come|comes|came|coming) back/g, 'recover'],
  [/\b(fall|falls|fell|falling) over/g, 'overload'],
  [/\b(all at once|at once|at the same (time|moment))/g, 'together'],
  [/n['’]t\b/g, ' not'],
];

/** The words of a line all count as its first. */
const SAME = `
  server pod container instance host node machine vm task replica copy
  database db postgres mysql sql rds
  cache redis memcached valkey
  queue backlog kafka sqs rabbitmq lag
  autoscaler autoscaling hpa asg keda
  kubernetes k8s
  zone az datacenter datacentre
  customer user tenant
  mean average avg
  p99 p95 p999 p90 percentile tail
  slow slower latency sluggish slowness
  fine ok okay normal
  grow increase rise rose climb
  spike burst surge
  error fail failure 5xx
  deploy release rollout deployment
  rollback revert undo
  alert alarm pager
  hang hung stuck blocked stall frozen freeze
  overload overwhelmed swamped melt saturated hammered
  exhausted starved
  twice duplicate double
  charged billed
  restart reboot
  empty flush cold wiped evicted
  periodic regular clockwork
  production prod
  dashboard graph grafana datadog monitoring metrics
  benchmark k6 jmeter locust gatling wrk
  proxy nginx haproxy ingress
  balancer alb elb lb
  crash die dies died
  reject refuse
  dependency downstream
  traffic load
  multiply tripled amplified amplification
  neighbour neighbor
  utilisation utilization`;

const FIRST_OF = new Map(
  SAME.trim()
    .split('\n')
    .map((line) =>
      line
        .trim()
        .split(' ')
        .map((word) => stemmer(word)),
    )
    .flatMap((stems) => stems.map((stem) => [stem, stems[0]!] as const)),
);

export function termsOf(text: string): string[] {
  const joined = PHRASES.reduce((words, [phrase, word]) => words.replace(phrase, word), text.toLowerCase());
  const stems = (joined.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.has(word)).map((word) => stemmer(word));
  return [...new Set(stems.map((stem) => FIRST_OF.get(stem) ?? stem))];
}
