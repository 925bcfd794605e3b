/* Small files of every kind, in the scratch folder, that use as much of their format as they can. */
#ifndef TESTS_UNIT_FAULTS_SAMPLES_H
#define TESTS_UNIT_FAULTS_SAMPLES_H

#include "Assets/image_store.h"
#include "Support/artwork.h"

/* Each returns the file's path. */
const char *write_sound(const char *name);
const char *write_gif(const char *name);
const char *write_aseprite_file(void);

/* "Banks/bank.json", which imports a folder of images, and has a sheet, a sound, events and a graph. */
const char *write_linking_bank(void);

/* The path of a TrueType font of the system's. Without one, the test is skipped. */
const char *system_font(void);

/* A page of the usual size would take most of the time of a run that is made a thousand times. */
void use_small_pages(ImageStore *store);

/* A file of the scratch folder, loaded on such pages, until the test ends. */
FB_AnimationSet *small_artwork(const char *name);

/* A folder's files and a hash of each, in order, as text, until the test ends. */
const char *listing_of(const char *folder);

#endif
