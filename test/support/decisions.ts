import type { TestProject, TestServer } from './server.js';

/** One project's decisions, as its owner and its apps use them. */
export function decisionsOf(server: TestServer, project: TestProject) {
  const ok = (method, path, body?) => server.ok(method, `${project.environment}/${path}`, body);
  const post = (path, body, bearer = project.serverKey, headers = {}) =>
    server.request('POST', path, bearer, body, headers);
  return {
    ok,
    post,
    api: (method, path, body?) => server.api(method, `${project.environment}/${path}`, body),
    publish: (key, rules, more = {}) => ok('POST', 'decisions', { key, rules, publish: true, ...more }),
    decide: async (key, context = {}, fallback = undefined, bearer = project.serverKey) =>
      (await post(`/v1/decide/${key}`, { context, fallback }, bearer)).body,
    identify: (userId, traits, bearer = project.serverKey) =>
      post('/v1/identify', { userId, traits }, bearer),
  };
}
