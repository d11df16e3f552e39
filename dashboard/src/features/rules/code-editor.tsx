import './code-editor.css';
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { type Diagnostic as Mark, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { completionFrom } from './completion';
import { fixLabel } from './diagnostic-list';
import { highlighting } from './highlighting';
import type { Diagnostic } from './language';
import { useVocabulary, type Vocabulary } from './vocabulary';

export interface EditorProps {
  label: string;
  /** Whole rules, one condition, or a pipeline. */
  top: 'Rules' | 'Expression' | 'Pipeline';
  value: string;
  /** Of this very text. While they are undefined, the last ones move along with the typing. */
  diagnostics: readonly Diagnostic[] | undefined;
  hint?: string;
  /** In place of the environment's. */
  vocabulary?: Vocabulary;
  /** In place of what the vocabulary offers. */
  suggest?: CompletionSource;
  autoFocus?: boolean;
  onChange: (text: string) => void;
}

const completion = new Compartment();
const fromOutside = Annotation.define<true>();

function markOf(diagnostic: Diagnostic, length: number): Mark {
  const { severity, message, replacement: insert } = diagnostic;
  const apply = (view: EditorView, from: number, to: number): void =>
    view.dispatch({ changes: { from, to, insert } });
  return {
    severity,
    message,
    from: Math.min(diagnostic.from, length),
    to: Math.min(diagnostic.to, length),
    actions: insert === undefined ? [] : [{ name: fixLabel(insert), apply }],
  };
}

export default function CodeEditor({
  label,
  top,
  value,
  diagnostics,
  hint = '',
  vocabulary: own,
  suggest,
  autoFocus,
  onChange,
}: EditorProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const vocabulary = useVocabulary(own);
  // At once, or a render that lags behind the typing would put older text back.
  const report = useEffectEvent((text: string) => flushSync(() => onChange(text)));

  const create = useEffectEvent(
    () =>
      new EditorView({
        parent: holder.current!,
        doc: value,
        extensions: [
          // A carriage return stays a character, so that the offsets of diagnostics hold.
          EditorState.lineSeparator.of('\n'),
          EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
          top === 'Expression' ? [] : lineNumbers(),
          [history(), closeBrackets(), bracketMatching(), highlighting(top), placeholder(hint)],
          completion.of([]),
          keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
          keymap.of([{ key: 'Tab', run: acceptCompletion }]),
          EditorView.lineWrapping,
          EditorView.contentAttributes.of({ 'aria-label': label }),
          EditorView.updateListener.of(({ docChanged, transactions, state }) => {
            if (docChanged && !transactions.some((step) => step.annotation(fromOutside)))
              report(state.doc.toString());
          }),
        ],
      }),
  );
  useEffect(() => {
    const view = (editor.current = create());
    return () => view.destroy();
  }, []);

  useEffect(() => {
    if (autoFocus) editor.current?.focus();
  }, [autoFocus]);

  useEffect(() => {
    const source = autocompletion({
      override: [suggest ?? completionFrom(vocabulary)],
      icons: false,
      activateOnCompletion: ({ type }) => type === 'reference',
    });
    editor.current?.dispatch({ effects: completion.reconfigure(source) });
  }, [vocabulary, suggest]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    if (view.state.doc.toString() !== value) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: value },
        annotations: fromOutside.of(true),
      });
    }
    const marks = diagnostics?.map((diagnostic) => markOf(diagnostic, value.length));
    if (marks) view.dispatch(setDiagnostics(view.state, marks));
  }, [value, diagnostics]);

  return <div ref={holder} className="code-editor" data-top={top} />;
}
