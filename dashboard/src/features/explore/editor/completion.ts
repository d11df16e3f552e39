import { type Completion, type CompletionSource, snippetCompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { calls } from '../../rules/completion';
import type { Dataset } from '../fields';
import { ranges } from '../question/defaults';
import { grains } from '../result/result';

const snippets = (templates: readonly string[]): Completion[] =>
  templates.map((template) => {
    const [label = ''] = /^\w+/.exec(template) ?? [];
    return snippetCompletion(template, {
      label,
      detail: template.slice(label.length).replace(/#\{(.*?)\}/g, '$1'),
    });
  });

const stages = snippets([
  'where #{condition}',
  'during #{last 30 days}',
  'by #{dimension} measure #{count()}',
  'measure #{count()}',
  'let #{name} = #{formula}',
  'select #{fields}',
  'sort #{field} desc',
  'limit #{count}',
  'funnel("#{first}", "#{second}", within = days(7))',
  'retention("#{first}", "#{again}", every = "#{week}")',
  'histogram(#{field})',
  'forecast(#{measure}, #{periods})',
  'anomalies(#{measure})',
  'compare(#{measure}, to = "#{previous}")',
  'contribution(#{measure}, to = "#{previous}")',
  'distinguish(#{condition})',
  'timeline("#{user}")',
]);

const ofRulesOnly = ['rollout', 'segment', 'decision', 'enrolled', 'experiment', 'min', 'max'];

const functions = [
  ...snippets([
    'count(#{})',
    ...['distinct', 'sum', 'mean', 'median', 'min', 'max'].map((name) => `${name}(#{field})`),
    'quantile(#{field}, 0.95)',
    ...grains.map((grain) => `${grain}(#{time})`),
  ]),
  ...calls.filter(({ label }) => !ofRulesOnly.includes(label)),
];

const words = [
  'and',
  'or',
  'not',
  'in',
  'by',
  'measure',
  'asc',
  'desc',
  'true',
  'false',
  'if',
  'then',
  'else',
];

export function completionOver(datasets: readonly Dataset[]): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    if (['Text', 'Comment'].includes(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const word = context.matchBefore(/[\p{L}_$][\p{L}\d_$.]*/u);
    const from = word?.from ?? pos;
    const before = state.sliceDoc(0, from).replace(/\/\/.*/g, '');
    const offer = (options: Completion[]): ReturnType<CompletionSource> =>
      // Enter after a whole word starts a new line, instead of taking a longer word.
      !explicit && options.some(({ label, apply }) => !apply && label === word?.text)
        ? null
        : { from, options };

    if (/^\s*from\s+$/.test(before))
      return offer(datasets.map(({ key, description }) => ({ label: key, info: description || undefined })));
    if (/\|\s*during\s+$/.test(before)) return offer(Object.keys(ranges).map((label) => ({ label })));
    if (/(^|[^|])\|\s*$/.test(before)) return word || explicit || before.endsWith(' ') ? offer(stages) : null;
    if (!(word ?? explicit) || /\|\s*during\b[^|]*$/.test(before)) return null;
    if (before.trim() === '') return offer([{ label: 'from' }]);

    const key = /^\s*from\s+([^\s|]+)/.exec(before)?.[1];
    const fields = datasets.find((dataset) => dataset.key === key)?.fields ?? [];
    const names = [...before.matchAll(/([\p{L}_][\p{L}\d_]*)\s*=(?![=>])/gu)].map(([, label = '']) => ({
      label,
      boost: 2,
    }));
    return offer([
      ...names,
      ...fields.map(({ path, type, description }) => ({
        label: path,
        detail: type,
        info: description || undefined,
        boost: 1,
      })),
      ...words.map((label) => ({ label })),
      ...functions,
    ]);
  };
}
