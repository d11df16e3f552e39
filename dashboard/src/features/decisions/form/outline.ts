import { parser } from '../../rules/language';

export type Node = ReturnType<typeof parser.parse>['topNode'];

/** Where the parts of the outermost if-else chain stand in a text. */
export interface Outline {
  lets: Node[];
  branches: Node[];
  /** The last else's result, or the whole of rules that have no branch. */
  otherwise: Node | undefined;
  comments: Node[];
}

/** Without keywords, punctuation and comments. */
export function partsOf(node: Node): Node[] {
  const parts: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (/^[A-Z]/.test(child.name) && child.name !== 'Comment') parts.push(child);
  }
  return parts;
}

export function outlineOf(text: string): Outline {
  const tree = parser.parse(text);
  const comments: Node[] = [];
  tree.iterate({ enter: ({ name, node }) => void (name === 'Comment' && comments.push(node)) });
  const parts = partsOf(tree.topNode);
  const body = parts.find(({ name }) => name !== 'Let');
  const chain = body?.name === 'If' ? partsOf(body) : [];
  return {
    lets: parts.filter(({ name }) => name === 'Let'),
    branches: chain.filter(({ name }) => name === 'Branch'),
    otherwise: body?.name === 'If' ? chain.find(({ name }) => name !== 'Branch') : body,
    comments,
  };
}

/** The form's name for the part of the text at an offset. */
export function branchAt(text: string, offset: number): string {
  const { branches, otherwise } = outlineOf(text);
  if (offset >= (otherwise?.from ?? Infinity)) return 'Otherwise';
  const branch = branches.findLastIndex(({ from }) => from <= offset);
  return branch < 0 ? 'Definitions' : `Branch ${branch + 1}`;
}
