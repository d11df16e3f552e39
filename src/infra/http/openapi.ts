import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, type OperationObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { problemSchema } from './problem.js';

export const API_PREFIX = 'api/v1';

export function describeApi(app: INestApplication): OpenAPIObject {
  const problem = z.toJSONSchema(z.object(problemSchema.shape), { target: 'openapi-3.0' }) as object;
  const document = SwaggerModule.createDocument(
    app,
    new DocumentBuilder()
      .setTitle('Liftgate management API')
      .setVersion('1')
      .addBearerAuth({ type: 'http', bearerFormat: 'API token' })
      .addSecurityRequirements('bearer')
      .build(),
  );
  document.components = {
    ...document.components,
    schemas: { ...document.components?.schemas, Problem: problem },
  };

  for (const [path, operations] of Object.entries(document.paths)) {
    for (const operation of Object.values(operations) as OperationObject[])
      completeOperation(path, operation);
  }
  return document;
}

/** Adds what no controller declares: the path parameters that the guard reads, and the shape of every error. */
function completeOperation(path: string, operation: OperationObject): void {
  operation.parameters = [
    ...[...path.matchAll(/(?<=\{)\w+/g)].map(([name]) => ({
      name,
      in: 'path' as const,
      required: true,
      schema: { type: 'string' },
    })),
    ...(operation.parameters ?? []).filter((parameter) => !('in' in parameter) || parameter.in !== 'path'),
  ];
  operation.responses.default = {
    description: 'What went wrong.',
    content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
  };
}
