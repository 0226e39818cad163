/* The files of server/web/, built into the program. */
#ifndef SERVER_HTTP_PAGES_H
#define SERVER_HTTP_PAGES_H

#include "server/store/response.h"

typedef struct {
    const char *name;
    const unsigned char *text;
} page;

/* Made by the build. Ends with a row of zeros. */
extern const page page_table[];

/* NULL when there is no such file. */
const page *page_named(const char *name);

/* The playground for "/", and any file but a page for "/web/NAME". Otherwise NULL. */
const page *page_at(const char *path);

outcome page_respond(const page *self, struct MHD_Connection *connection);

/* For a page that must not be kept, as when it is the body of a refusal. */
response *page_response_unstored(const page *self);

#endif
