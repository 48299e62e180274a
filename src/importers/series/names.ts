// What the name of a column or a series says about its numbers.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { withoutAccents } from '../table/calendar.ts';
import { splitLabels } from './labels.ts';
import { opposite, splitStatus, type Role, type Status } from './statuses.ts';

/** A count in each row, a running total, a share of the requests, or a rate over this many milliseconds. */
export type Amount = 'count' | 'counter' | 'percent' | 'fraction' | number;

export interface Meaning {
  role: Role | null;
  /** The status of the requests that it counts, if it names one. */
  status: Status | null;
  /** The words that say neither role, unit nor status: "checkout" in "Checkout errors/s". */
  subject: string;
  /** Its labels other than a status. */
  labels: Record<string, string>;
  amount: Amount | null;
  isShare: boolean;
  /** "Error rate" may be a share or a number each second. */
  saysRate: boolean;
}

const any = (list: string): RegExp => new RegExp(`(?<![a-z])(${list.replaceAll(' ', '|')})`);

const ERRORS = any(
  'err(?!and) fail(?!over) fault(?!y) bad\\b unsuccess unavail timeout timed\\sout exception ko\\b nok\\b [a-z]*fehl echec echou fallo fallid falh fallit [a-z]*fout mislukt fel\\b fejl feil virhe b[lł]ed b[lł]ad\\b chyb hata ошиб помил 错误 錯誤 失败 失敗 エラー 오류 에러 실패',
);
const GOOD = any(
  'succe good ok\\b avail uptime sli\\b erfolg verfugbar reussi disponib exito sucesso geslaagd успе 成功 성공',
);
const REQUESTS = any(
  'req total hits? traffic calls? count\\b invocation throughput volume all\\b valid\\b [rqt]ps\\b rpm\\b queries transactions [a-z]*anfrage aufruf zugriff gesamt anzahl appel demande solicitud peticion pedido richiest verzoek aanvra totaal anrop forfragn forespor pyyn zadan zapyt pozadav istek запрос запит всего 请求 請求 リクエスト 요청',
);
const UNRELATED = any(
  'latenc latenz duration dauer\\b duree duracion antwortzeit elapsed (response|request|req|app)\\s?time length\\b p\\d\\d percentile quantile bytes size\\b users?\\b vus\\b threads connection concurren healthy unhealthy per\\starget cpu memory budget burn threshold slo\\b objective id\\b index\\b row\\b unnamed bucket$ created$ in\\sflight',
);
/** "Errors excl. 4xx" are errors, and "requests incl. errors" are requests. */
const ASIDE = /(?<=[ (])(in[ck]l(uding|udes|usive)? [^()]+|(ex[ck]l\w*|except|without|not|non|ohne) +4(xx|\d\d))/g;
/** Words that say how something was counted, and not what. */
const FILLER = new RegExp(
  `^(${'1 is https?(code)? grpc server elb target backend status(code)? codes? class responses? events? values? sum num(ber)? nb n cnt of de des di per pro par por by as i?rate\\w* increase ratio share fraction percent(age)? pct prozent taux tasa s sec(ond)?s? m min(ute)?s? h hr hours? day \\d+[smh] cumul\\w* running non? not nicht without ohne sans sin sem free k'.replaceAll(' ', '|')})$`,
);
/** Some of the errors, which may or may not be all of them. */
const KIND_OF_ERROR = /^(time|exception)/;
/** "1 - errors / total", but not "1-minute error ratio". */
const ONE_LESS =
  /^[ (]*(100 ?\*[ (]*)?(1|100) ?[-−](?! ?(s|sec|second|m|min|minute|h|hr|hour|d|day|week|month|year)\b)/i;
const PERIODS: [RegExp, number][] = [
  [
    /(\/|\b(per|pro|par|por)) ?(s|sec|second[eo]?|sekunde|segundo)\b|\b([rqt]ps|reqps)\b|\bi?rate ?(\(|\d+[smh]\b)|as rate/,
    SECOND_MS,
  ],
  [/(\/|\b(per|pro|par|por)) ?(m|min|minut[eo])\b|\brpm\b/, MINUTE_MS],
  [/(\/|\b(per|pro|par|por)) ?(h|hr|hour|stunde|heure|hora)\b/, HOUR_MS],
  [/(\/|\bper) ?day\b/, DAY_MS],
];

/** Lower case, with `RequestCount` and `request_count` both as "request count". */
export function wordsOf(name: string): string {
  return withoutAccents(name.replace(/([a-z]|XX)(?=[A-Z][a-z])/g, '$1 ').toLowerCase())
    .replace(/[_:.-]+/g, ' ')
    .trim();
}

function roleOfWords(words: string): Role | null {
  if (/\b(non?|not|without|ohne) ?(err|fail|fehl)|(error|failure|fehler) ?fre(e|ie?)\b/.test(words)) return 'good';
  if (/\b(sans (erreur|echec)|sin (error(es)?\b|fallo)|sem (erros?\b|falha))/.test(words)) return 'good';
  if (/\b(non?|not|nicht) ?(ok|succe|erfolg|reussi)|erfolglos/.test(words)) return 'errors';
  if (/client err/.test(words)) return 'other';
  return ERRORS.test(words) ? 'errors' : GOOD.test(words) ? 'good' : REQUESTS.test(words) ? 'requests' : null;
}

function amountOf(words: string, name: string): Amount | null {
  const window = /increase\(.*\[(\d+)([smh])\]/.exec(name);
  if (window) return Number(window[1]) * { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS }[window[2] as 's'];
  if (/increase ?\(|as count/.test(words)) return 'count';
  if (/cumul(?!us|o\b|ator)|kumul|running total/.test(words)) return 'counter';
  const factors = words.includes('rate(') ? (words.match(/(?<=\* ?)\d+\b|\b\d+(?= ?\*)/g) ?? []) : [];
  const seconds = factors.reduce((product, factor) => product * Number(factor), 1);
  if (seconds > 0 && seconds % 60 === 0) return seconds * SECOND_MS;
  return PERIODS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}

/** Calls that are named after the time that they took, or after the connection that failed, are still calls. */
function isUnrelated(words: string): boolean {
  if (/(seconds|duration|latency|latencies) count\b/.test(words)) return false;
  const rest = words.replace(/^slo /, '').replace(/connections? (?=err|fail|timeout)/, '');
  return UNRELATED.test(rest) || /^[\d ]+%$|seconds sum$/.test(words);
}

function subjectOf(words: string): string {
  const saysRole = (word: string): boolean => !KIND_OF_ERROR.test(word) && roleOfWords(word) !== null;
  const all = words.match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(all.filter((word) => !FILLER.test(word) && !saysRole(word)))].join(' ');
}

export function meaningOf(name: string): Meaning {
  const isQuotient = /\)\s*\/\s*[\w(]+\(/.test(name);
  const { stem, labels, status: labelled } = splitLabels(isQuotient ? name.split(/\)\s*\/\s*/)[0]! : name);
  // "No. errors" is their number.
  const words = wordsOf(stem.replace(/\bno\. ?/gi, '')).replace(ASIDE, '');
  const isPercent = /%|percent|pct|prozent|pourcent|porcent|\* ?100\b|\b100 ?\*/.test(isQuotient ? name : words);
  // The 100 that makes a percentage is no status.
  const { status: spelt, rest } = splitStatus(words.replace(/\b\d+ ?\*|\* ?\d+\b|^100 |^1 (?!x)/g, ''));
  const status = labelled?.role ? labelled : (spelt ?? labelled);
  const byWords = roleOfWords(words);
  // In a table by status, the errors of the 200s are still errors.
  const counted = byWords === 'errors' && !spelt ? byWords : (status?.role ?? byWords);
  const role = isUnrelated(words) || 'quantile' in labels ? 'unrelated' : counted;
  const isFraction = /fraction/.test(words);
  const isShare =
    isPercent ||
    isFraction ||
    isQuotient ||
    /\b(ratio|share)\b|quote\b|anteil|(?<!un)availability|uptime|\bsli\b|verfugbar|disponib|率/.test(words);
  // A load balancer counts its own answers apart from its targets'.
  const answeredBy = spelt && /\b(elb|target|backend)\b/.exec(words)?.[0];
  return {
    // One less the share that fails is the share that succeeds.
    role: isShare && ONE_LESS.test(name) ? opposite(role) : role,
    status,
    subject: subjectOf(rest),
    labels: answeredBy ? { ...labels, answeredBy } : labels,
    amount: isPercent ? 'percent' : isFraction ? 'fraction' : isShare ? null : amountOf(words, name),
    isShare,
    // k6's http_req_failed is a share.
    saysRate: /rate\b|http req failed$|\b(taux|tasa|taxa|tasso)\b/.test(words),
  };
}
