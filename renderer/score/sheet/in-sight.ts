import type { Attachment } from 'svelte/attachments';

/** Tells whether a row is within a few rows of the visible part of its sheet. */
export function watchSight(tell: (isInSight: boolean) => void): Attachment {
  return (row) => {
    const observer = new IntersectionObserver((entries) => tell(entries.at(-1)?.isIntersecting ?? false), {
      root: row.closest('table')?.parentElement,
      // The top of the sheet is under the totals, so it needs no margin there.
      rootMargin: '0px 0px 80px',
    });
    observer.observe(row);
    return () => observer.disconnect();
  };
}
