import { LRLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter, styleTags, tags } from '@lezer/highlight';
import { parser } from './language';

const styles = styleTags({
  'let if then else and or not in WordOp': tags.keyword,
  'Boolean Null Number': tags.number,
  Text: tags.string,
  Comment: tags.lineComment,
});

export function highlighting(top: 'Rules' | 'Expression'): Extension {
  const language = LRLanguage.define({
    parser: parser.configure({ top, props: [styles] }),
    languageData: { commentTokens: { line: '//' }, closeBrackets: { brackets: ['(', '[', '{', '"'] } },
  });
  return [language, syntaxHighlighting(classHighlighter)];
}
