import { LRLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter, styleTags, tags } from '@lezer/highlight';
import { parser } from './language';

const styles = styleTags({
  'let if then else and or not in WordOp': tags.keyword,
  'from during last to where select by measure sort asc desc limit OperatorName': tags.keyword,
  'Boolean Null Number': tags.number,
  Text: tags.string,
  Comment: tags.lineComment,
});

export function highlighting(top: 'Rules' | 'Expression' | 'Pipeline'): Extension {
  const language = LRLanguage.define({
    parser: parser.configure({ top, dialect: top === 'Pipeline' ? 'pipeline' : undefined, props: [styles] }),
    languageData: { commentTokens: { line: '//' }, closeBrackets: { brackets: ['(', '[', '{', '"'] } },
  });
  return [language, syntaxHighlighting(classHighlighter)];
}
