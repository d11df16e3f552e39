import { browserSnippet, reactSnippet } from './page-snippets';
import { type Access, curlPost, js, nodeProgram } from './snippet-parts';

interface Call extends Access {
  key: string;
  context: object;
  fallback: unknown;
}

export const decisionSnippets = {
  browser: browserSnippet,
  react: reactSnippet,
  curl: ({ key, context, fallback, ...access }: Call): string =>
    curlPost(access, `/v1/decide/${key}`, { context, fallback }),
  node: ({ key, context, fallback, ...access }: Call): string =>
    nodeProgram(access, context, [
      '// The server answers, so the rules may read profiles and lists, and the call is logged.',
      `const { value, reason } = await liftgate.decideRemote(${js(key)}, context, ${js(fallback)});`,
      'console.log(value, reason);',
    ]),
};
