import { ANONYMOUS_ID_COOKIE } from '@liftgate/sdk/browser';
import { type NextRequest, NextResponse } from 'next/server';

const YEAR_S = 365 * 24 * 60 * 60;

/** Next's middleware. It gives a new visitor an id before the first page is rendered. */
export function proxy(request: NextRequest): NextResponse {
  if (request.cookies.get(ANONYMOUS_ID_COOKIE)?.value) return NextResponse.next();

  const id = crypto.randomUUID();
  // On the request too, so that this very render has it.
  request.cookies.set(ANONYMOUS_ID_COOKIE, id);
  const response = NextResponse.next({ request });
  response.cookies.set(ANONYMOUS_ID_COOKIE, id, {
    maxAge: YEAR_S,
    sameSite: 'lax',
    secure: request.nextUrl.protocol === 'https:',
  });
  return response;
}

// Anyone may cache these files, so their responses must never carry an id.
export const config = { matcher: '/((?!_next/static|_next/image|icon.svg).*)' };
