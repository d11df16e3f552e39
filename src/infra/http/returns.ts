import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';

/** Describes a route in the OpenAPI document and sets its status: 204 when there is no schema. */
export function Returns(summary: string, schema?: z.ZodType, status = schema ? 200 : 204): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status, standardSchema: schema }),
    HttpCode(status),
  );
}
