import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { GENERATOR } from '../folder.ts';
import { STYLES } from './styles.ts';

/** A page that needs no other file. React writes every name as text. */
export function htmlDocument(title: string, body: ReactNode): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="generator" content={GENERATOR} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <style>{STYLES}</style>
      </head>
      <body>
        <main>{body}</main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

/** A table that may be wider than a phone, and then scrolls by itself. */
export function WideTable({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach whatever scrolls.
    <section className="card wide" aria-label={label} tabIndex={0}>
      <table className={className}>{children}</table>
    </section>
  );
}

/** A share as a bar, for a cell beside its number. */
export function Bar({ share = 0, color }: { share: number | undefined; color?: string }): ReactNode {
  return (
    <div className="bar">
      <div style={{ width: `${(100 * share).toFixed(1)}%`, background: color }} />
    </div>
  );
}
