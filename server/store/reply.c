#include "server/store/reply.h"

#include "api/key.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* libmicrohttpd makes three allocations for each header. */
#define RESPONSE_FOOTPRINT 1700

/* One for each api_rev_match that gets a reply, since their Cache-Control differs. */
#define SHARED_COUNT (API_REV_CURRENT + 1)

static_assert(API_KEY_SIZE == CACHE_DIGEST_SIZE, "a request's key is a cache key");

/* A record's note is the values of these headers, a line each. Only images have more than one. */
static const char *const noted_headers[] = {
    MHD_HTTP_HEADER_CONTENT_TYPE, "Sprite-Anchor", "Sprite-Frames", "Sprite-Duration", NULL,
};

const char *const reply_source_names[REPLY_SOURCE_COUNT] = {
    [REPLY_FROM_MEMORY] = "memory",
    [REPLY_FROM_DISK] = "disk",
    [REPLY_FROM_RENDER] = "miss",
};

struct reply {
    cache_value value;
    cache_record *record;
    const api_context *context;
    etag tag;

    /* For memory hits. Made on first use, since most replies are sent once. */
    _Atomic(response *) shared[SHARED_COUNT];
};

reply_ticket reply_ticket_for(const api_context *context, const api_request *request)
{
    reply_ticket ticket = {.route = request->route, .format = request->format, .rev = request->rev};

    api_request_key(ticket.key.bytes, context, request);
    return ticket;
}

static cache_record *record_of(const api_reply *rendered)
{
    char note[CACHE_NOTE_MAX];

    if (rendered->frames > 0)
        snprintf(note, sizeof note, "%s\n%d,%d\n%d\n%d", rendered->content_type, rendered->anchor_x,
                 rendered->anchor_y, rendered->frames, rendered->duration_ms);
    else
        snprintf(note, sizeof note, "%s", rendered->content_type);

    return cache_record_create((cache_span){rendered->body, rendered->size},
                               (cache_span){note, strlen(note)});
}

cache_record *reply_record_render(api_renderer *renderer, const api_request *request)
{
    api_reply rendered;
    if (api_render(&rendered, renderer, request) != COPPICE_OK)
        return NULL;

    cache_record *record = record_of(&rendered);
    free(rendered.body);
    return record;
}

static response *with_noted_headers(response *self, cache_span note)
{
    char lines[CACHE_NOTE_MAX + 1] = "";
    char *rest = memcpy(lines, note.bytes, note.size);

    for (const char *const *name = noted_headers; *name && rest; name++)
        self = response_with(self, *name, strsep(&rest, "\n"));
    return self;
}

static const char *cache_control(const reply_ticket *ticket)
{
    if (ticket->rev == API_REV_CURRENT)
        return "public, max-age=31536000, immutable";

    /* JSON names the rev, so a stale copy would lead clients to one that is gone. */
    if (api_formats[ticket->format].is_text)
        return "no-cache";
    return "public, max-age=3600, stale-while-revalidate=86400, stale-if-error=604800";
}

static response *make_response(const struct reply *self, reply_source source,
                               const reply_ticket *ticket)
{
    response *made = with_noted_headers(response_for_record(self->record), self->record->note);

    made = response_with(made, "Sprite-Rev", self->context->rev);
    made = response_with(made, MHD_HTTP_HEADER_ETAG, self->tag.text);
    made = response_with(made, MHD_HTTP_HEADER_CACHE_CONTROL, cache_control(ticket));
    return response_with(made, "X-Cache", reply_source_names[source]);
}

static response *shared_response(struct reply *self, const reply_ticket *ticket)
{
    _Atomic(response *) *slot = &self->shared[ticket->rev];

    response *kept = atomic_load(slot);
    if (kept)
        return kept;

    response *made = make_response(self, REPLY_FROM_MEMORY, ticket);
    if (!made || atomic_compare_exchange_strong(slot, &kept, made))
        return made;

    /* Another thread got there first. */
    MHD_destroy_response(made);
    return kept;
}

unsigned reply_status(const cache_value *reply, struct MHD_Connection *connection)
{
    return response_status_for(&((const struct reply *)reply)->tag, connection);
}

enum MHD_Result reply_send(cache_value *reply, reply_source source, const reply_ticket *ticket,
                           unsigned status, struct MHD_Connection *connection)
{
    assert(ticket->rev != API_REV_OTHER);

    struct reply *self = (struct reply *)reply;
    if (source == REPLY_FROM_MEMORY)
        return MHD_queue_response(connection, status, shared_response(self, ticket));
    return response_send(make_response(self, source, ticket), status, connection);
}

static void destroy(cache_value *reply)
{
    struct reply *self = (struct reply *)reply;

    for (size_t i = 0; i < SHARED_COUNT; i++) {
        if (self->shared[i])
            MHD_destroy_response(self->shared[i]);
    }
    cache_record_unref(self->record);
    free(self);
}

cache_value *reply_create(cache_record *record, const api_context *context)
{
    struct reply *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;

    cache_value_init(&self->value, destroy);
    self->record = cache_record_ref(record);
    self->context = context;
    self->tag = etag_of(&record->hash);
    return &self->value;
}

size_t reply_footprint(const cache_record *record)
{
    return sizeof(struct reply) + cache_record_footprint(record) +
           (size_t)SHARED_COUNT * RESPONSE_FOOTPRINT;
}
