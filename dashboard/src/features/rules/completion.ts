import { type Completion, type CompletionSource, snippetCompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { functions } from './language';
import type { Vocabulary } from './vocabulary';

const keywords = ['if', 'then', 'else', 'and', 'or', 'not', 'in', 'let', 'true', 'false', 'null'].map(
  (label): Completion => ({ label, boost: 1 }),
);

export const calls = Object.entries(functions).map(([name, { signature, description }]) =>
  snippetCompletion(signature.endsWith('("key")') ? `${name}("\${}")` : `${name}(\${})`, {
    label: name,
    detail: signature.slice(name.length),
    info: description,
    type: signature.endsWith('("key")') ? 'reference' : 'function',
    boost: -1,
  }),
);

function letsIn(state: EditorState): Completion[] {
  return syntaxTree(state)
    .topNode.getChildren('Let')
    .flatMap((node) => node.getChild('Name') ?? [])
    .map(({ from, to }) => ({ label: state.sliceDoc(from, to), detail: 'let' }));
}

function keysFor(call: string, { segments, decisions, experiments }: Vocabulary): Completion[] {
  if (call === 'segment') return segments.map((label) => ({ label }));
  return (call === 'decision' ? decisions : experiments).map(({ key, type }) => ({
    label: key,
    detail: type,
  }));
}

export function completionFrom(vocabulary: Vocabulary | undefined): CompletionSource {
  const attributes = vocabulary?.attributes.map(({ key, type }) => ({ label: key, detail: type })) ?? [];
  return (context) => {
    const { state, pos, explicit } = context;
    const [, call, typed = ''] =
      /^(\w+)\("(.*)/.exec(
        context.matchBefore(/\b(segment|decision|experiment|enrolled)\("[\w.-]*/)?.text ?? '',
      ) ?? [];
    if (call) return vocabulary ? { from: pos - typed.length, options: keysFor(call, vocabulary) } : null;

    const word = context.matchBefore(/[\p{L}_$][\p{L}\d_$.]*/u);
    const isInert = ['Text', 'Comment', 'Number'].includes(syntaxTree(state).resolveInner(pos, -1).name);
    if (isInert || !(word ?? explicit)) return null;
    const options = [...letsIn(state), ...attributes, ...keywords, ...calls];
    // Enter after a whole word starts a new line, instead of taking a longer word.
    const isWhole = !explicit && [...keywords, ...attributes].some(({ label }) => label === word?.text);
    return isWhole ? null : { from: word?.from ?? pos, options };
  };
}
