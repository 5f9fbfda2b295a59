/** Notices about the records of finished games. `cause` is the message of the error. */
export const enRecords = {
  dropped: 'Storage is full, so the oldest games can no longer be replayed. Their results are kept.',
  notStored: (cause: string): string => `The result is kept, but the game can't be replayed later: ${cause}`,
  unreadable: (id: string): string => `The record of game ${id} is kept but can't be read.`,
};
