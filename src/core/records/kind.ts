/** What storage, backups and the bin need to know about one kind of record. `T` is its plain value. */
export interface Kind<T> {
  /** Stored in every record, so it is fixed for ever. */
  name: string;
  /** The name of the kind that its records belong to. Exporting or purging a parent takes them along. */
  parent?: string;
  /** Fields of long text, of which rival edits are both kept. */
  texts?: readonly (keyof T & string)[];
  /** A string field that is only ever appended to. */
  log?: keyof T & string;
  /** Says what is wrong with a value, naming the field, or gives null. Run on all that is loaded or restored. */
  problem(value: Record<string, unknown>): string | null;
}

/** A record as features see it: its plain value, with its identity. */
export type Row<T> = T & {
  readonly id: string;
  readonly parent: string;
  /** Sorts rows in the order they were made. */
  readonly created: string;
  /** True while a text holds rival edits, one after the other. The next edit settles it. */
  readonly conflicted?: true;
};
