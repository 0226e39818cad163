#ifndef API_SOURCE_HASH_H
#define API_SOURCE_HASH_H

/* A hash of every source file of core/ and api/. hash-sources.sh defines it at build time. */
extern const char api_source_hash[];

#endif
