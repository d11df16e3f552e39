import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isNode, isPair, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import type { z } from 'zod';
import { type Manifest, manifestSchema } from '../core/manifest/schema.js';
import { holdsText } from '../core/manifest/text-fields.js';
import { type Fault, Refusal } from '../core/refusal.js';
import { validate } from '../core/validate.js';
import { readText } from './text-file.js';

interface Source {
  file: string;
  document: Document;
  lines: LineCounter;
}

const sections = manifestSchema.keyof().options;

/**
 * Reads a YAML file, or all those under a folder, as one manifest and hands it to `use`.
 * A refusal, whether from here or from `use`, comes out naming the file, line and column of each fault.
 */
export async function withManifest<Result>(
  path: string,
  use: (manifest: Manifest) => Promise<Result> | Result,
): Promise<Result> {
  const merged: Record<string, unknown[]> = {};
  const origins = new Map<string, { source: Source; path: string }>();
  for (const source of filesAt(path).flatMap((file) => parse(file, manifestSchema))) {
    const manifest = check(manifestSchema, source);
    for (const section of sections) {
      const entries = (merged[section] ??= []);
      for (const [at, entry] of manifest[section].entries()) {
        origins.set(`${section}.${entries.length}`, { source, path: `${section}.${at}` });
        entries.push(entry);
      }
    }
  }
  try {
    return await use(validate(manifestSchema, merged));
  } catch (error) {
    throw located(error, (fault) => {
      const [section, at, ...rest] = fault.path.split('.');
      const origin = origins.get(`${section}.${at}`);
      return origin
        ? describe(origin.source, { ...fault, path: [origin.path, ...rest].join('.') })
        : fault.message;
    });
  }
}

/** Reads a YAML file that holds one item, and locates a refusal's faults in the same way. */
export async function withDocument<Schema extends z.ZodType, Result>(
  file: string,
  schema: Schema,
  use: (content: z.output<Schema>) => Promise<Result>,
): Promise<Result> {
  const [source, other] = parse(file, schema);
  if (!source || other)
    throw new Refusal('invalid', 'yaml-invalid', `${file} must hold exactly one YAML document.`);
  const content = check(schema, source);
  try {
    return await use(content);
  } catch (error) {
    throw located(error, (fault) => describe(source, fault));
  }
}

function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Refusal('not-found', 'file-not-found', `There is no file or folder ${path}.`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.ya?ml$/i.test(name),
  );
  if (names.length === 0)
    throw new Refusal('not-found', 'file-not-found', `There is no .yaml or .yml file under ${path}.`);
  return names.sort().map((name) => join(path, name));
}

/** Text pasted from a web page has spaces that YAML does not take for spaces, and that no editor shows. */
function unseenCause(text: string): string {
  const line = text.split('\n').findIndex((each) => /(^ *|[-:])\u00a0/.test(each)) + 1;
  return line > 0 ? `\nLine ${line} has a non-breaking space. Type a plain one instead.` : '';
}

function parse(file: string, schema: z.ZodType): Source[] {
  const lines = new LineCounter();
  const text = readText(file).replace(/\r\n?/g, '\n');
  return parseAllDocuments(text, { lineCounter: lines, merge: true }).map((document) => {
    const [error] = document.errors;
    if (error) throw new Refusal('invalid', 'yaml-invalid', `${file}: ${error.message}${unseenCause(text)}`);
    keepNamesAsTyped(document, schema);
    return { file, document, lines };
  });
}

function isMerge(node: unknown): boolean {
  return isPair(node) && isScalar(node.key) && node.key.source === '<<';
}

/** A key, salt or unit id such as `007` or `true` is text, and must not be read as 7 or as a boolean. */
function keepNamesAsTyped(document: Document, schema: z.ZodType): void {
  visit(document, {
    Scalar(role, node, ancestors) {
      if (role === 'key' || node.value === null || typeof node.value === 'string') return;
      const path = ancestors.flatMap((parent, at): (string | number)[] => {
        if (isPair(parent)) return isMerge(parent) ? [] : [String(parent.key)];
        return isSeq(parent) && !isMerge(ancestors[at - 1]) ? [0] : [];
      });
      if (holdsText(schema, path)) node.value = node.source;
    },
  });
}

function check<Schema extends z.ZodType>(schema: Schema, source: Source): z.output<Schema> {
  try {
    return validate(schema, source.document.toJS() ?? {});
  } catch (error) {
    if (error instanceof Refusal) throw located(error, (fault) => describe(source, fault));
    throw new Refusal('invalid', 'yaml-invalid', `${source.file}: ${(error as Error).message}`);
  }
}

function located(error: unknown, line: (fault: Fault) => string): unknown {
  if (!(error instanceof Refusal) || !error.faults) return error;
  return new Refusal(error.kind, error.code, error.faults.map(line).join('\n'));
}

function describe({ file, document, lines }: Source, { path, message }: Fault): string {
  const steps = path.split('.');
  const nearest = steps.map((_, length) => document.getIn(steps.slice(0, length + 1), true)).findLast(isNode);
  const { line, col } = lines.linePos(nearest?.range?.[0] ?? 0);
  const key = document.getIn([...steps.slice(0, 2), 'key']);
  const place = typeof key === 'string' && steps.length > 1 ? [key, steps.slice(2).join('.')] : [path];
  return `${file}:${line}:${col}  ${[...place, message].filter(Boolean).join(': ')}`;
}
