import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../config/settings.js';

export interface Mail {
  subject: string;
  text: string;
  html: string;
  attachments?: { filename: string; content: string }[];
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** The URL's own parameters win. A password never leaves the machine unencrypted unless they say so. */
function withDefaults(text: string): string {
  const url = new URL(text);
  const defaults = {
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    requireTLS: url.password !== '' && !LOOPBACK.includes(url.hostname),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

type SmtpError = Error & { command?: string; responseCode?: number };

/** `mail-failed` would befall any e-mail, and the other two are about this one. */
function refusalOf({ message, command, responseCode }: SmtpError, to: string): Refusal {
  if (!responseCode || (command !== 'RCPT TO' && command !== 'DATA'))
    return new Refusal(
      'unavailable',
      'mail-failed',
      `The mail server cannot be used (${message}). Check it and LIFTGATE_SMTP_URL.`,
    );
  return responseCode >= 500
    ? new Refusal('invalid', 'mail-refused', `The mail server refused the e-mail to ${to} (${message}).`)
    : new Refusal(
        'unavailable',
        'mail-deferred',
        `The mail server put off the e-mail to ${to} (${message}).`,
      );
}

@Injectable()
export class Mailer {
  constructor(private readonly settings: Settings) {}

  get isSetUp(): boolean {
    return this.settings.mail !== undefined;
  }

  requireSetUp(): NonNullable<Settings['mail']> {
    if (this.settings.mail) return this.settings.mail;
    throw new Refusal(
      'conflict',
      'mail-not-set-up',
      'This server cannot send e-mail. Start it with LIFTGATE_SMTP_URL and LIFTGATE_MAIL_FROM.',
    );
  }

  /**
   * Resolves once the mail server has taken it. A Refusal of the kind `unavailable` is worth another try. The same
   * `occasion` gives the same Message-ID, by which a mailbox can drop a repeat.
   */
  async send(to: string, occasion: string, mail: Mail): Promise<void> {
    const { url, from } = this.requireSetUp();
    const { createTransport } = await import('nodemailer');
    await createTransport(withDefaults(url))
      .sendMail({
        ...mail,
        to,
        from: { name: 'Liftgate', address: from },
        messageId: `<${hash('sha256', `${occasion} ${to}`, 'base64url')}@${from.split('@').at(-1)}>`,
        headers: { 'auto-submitted': 'auto-generated' },
      })
      .catch((error: SmtpError) => Promise.reject(refusalOf(error, to)));
  }
}
