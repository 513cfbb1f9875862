export interface Page<Row> {
  readonly page: number;
  readonly pages: number;
  /** The rows of all pages. */
  readonly total: number;
  readonly rows: readonly Row[];
}

/** Pages count from 1. The list may have shrunk since a button was posted, so any number gives a page. */
export function pageOf<Row>(
  list: { length: number; slice(from: number, to: number): Row[] },
  wanted: number,
  size: number,
): Page<Row> {
  const pages = Math.max(1, Math.ceil(list.length / size));
  const page = Math.min(Math.max(1, wanted || 1), pages);
  return { page, pages, total: list.length, rows: list.slice((page - 1) * size, page * size) };
}
