/* A species' JSON with all that it inherits. */
#ifndef CORE_SPECIES_DOCUMENT_H
#define CORE_SPECIES_DOCUMENT_H

#include <jansson.h>
#include <stdbool.h>

/*
 * Lays `object` over the document: objects are merged member by member, anything else replaces
 * what was there, and a name with dots is a path. False when memory runs out.
 */
bool document_put_all(json_t *document, json_t *object);

/* A name with dots that is also spelled out in objects, or NULL. */
const char *document_repeat(json_t *object);

/* Consumes `document`, which may be NULL. The caller frees the text, which is NULL on failure. */
char *document_finish(json_t *document);

#endif
