#include "server/http/pages.h"

#include <string.h>

#define FOLDER "/web/"

/* The pages load nothing from elsewhere, and run no script that is not one of these files. */
#define POLICY                                                                                     \
    "default-src 'self'; img-src 'self' blob: data:; connect-src 'self' blob:; "                   \
    "object-src 'none'; base-uri 'none'; form-action 'none'"

static const struct {
    const char *extension;
    const char *content_type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

const page *page_named(const char *name)
{
    for (const page *each = page_table; each->name; each++) {
        if (strcmp(each->name, name) == 0)
            return each;
    }
    return NULL;
}

const page *page_at(const char *path)
{
    if (strcmp(path, "/") == 0)
        return page_named("playground.html");
    if (strncmp(path, FOLDER, strlen(FOLDER)) != 0 || strstr(path, ".html"))
        return NULL;
    return page_named(path + strlen(FOLDER));
}

static const char *content_type_of(const page *self)
{
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (strcmp(strrchr(self->name, '.'), types[i].extension) == 0)
            return types[i].content_type;
    }
    return "text/plain; charset=utf-8";
}

static response *make_response(const page *self, const char *cache_control)
{
    response *made = response_for_text((const char *)self->text, content_type_of(self),
                                       cache_control, RESPONSE_ANY_ORIGIN);

    return response_with(made, "Content-Security-Policy", POLICY);
}

outcome page_respond(const page *self, struct MHD_Connection *connection)
{
    cache_digest hash = cache_digest_of(self->text, strlen((const char *)self->text));
    etag tag = etag_of(&hash);
    response *made = make_response(self, "no-cache");

    return (outcome){response_status_for(&tag, connection),
                     response_with(made, MHD_HTTP_HEADER_ETAG, tag.text)};
}

response *page_response_unstored(const page *self)
{
    return make_response(self, RESPONSE_NO_STORE);
}
