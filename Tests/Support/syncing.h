/* Each file that is saved is synced once, when its bytes are written and it has not yet replaced the old one. */
#ifndef TESTS_SUPPORT_SYNCING_H
#define TESTS_SUPPORT_SYNCING_H

/* Until the test ends, this is called in place of fsync. It returns 0, or a failure's errno. NULL just succeeds. */
void replace_syncing(int (*Sync)(void));

#endif
