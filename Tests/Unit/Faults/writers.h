/* Everything that writes a user's files, each into the scratch folder's "Out". */
#ifndef TESTS_UNIT_FAULTS_WRITERS_H
#define TESTS_UNIT_FAULTS_WRITERS_H

#include "Unit/Faults/samples.h"

typedef struct Writer {
    const char *name;
    void (*Prepare)(void);     /* writes the old files, and makes ready for different ones */
    bool (*Write)(void);       /* can be called again after it has failed */
    const char *(*Show)(void); /* what is there to be read */
} Writer;

/* Each gets an empty "Out", and has been prepared. What a trial defers is done as it ends. */
void try_writer(const Writer *writer, void (*Trial)(const Writer *writer));

/* They end with one that has no name. */
extern const Writer WRITERS[];

#endif
