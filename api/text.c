#include "api/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

#define QUOTED_MAX 48 /* bytes of input: enough to recognise it by */

api_text api_text_begin(char *buffer, size_t capacity)
{
    assert(capacity > 0);
    buffer[0] = '\0';
    return (api_text){.bytes = buffer, .capacity = capacity};
}

void api_text_add_bytes(api_text *text, const char *bytes, size_t count)
{
    if (text->truncated || count >= text->capacity - text->length) {
        text->truncated = true;
        return;
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void api_text_add(api_text *text, const char *string)
{
    api_text_add_bytes(text, string, strlen(string));
}

/* Cache keys are made of these, and snprintf would cost more than hashing them. */
void api_text_add_number(api_text *text, size_t number)
{
    if (number >= 10)
        api_text_add_number(text, number / 10);
    char digit = (char)('0' + number % 10);
    api_text_add_bytes(text, &digit, 1);
}

static void add_escape(api_text *text, unsigned char byte)
{
    static const char hex[] = "0123456789ABCDEF";
    const char escape[] = {'%', hex[byte / 16], hex[byte % 16]};
    api_text_add_bytes(text, escape, sizeof escape);
}

void api_text_add_encoded(api_text *text, const char *string)
{
    for (; *string; string++) {
        if (isalnum((unsigned char)*string) || strchr("-._~", *string))
            api_text_add_bytes(text, string, 1);
        else
            add_escape(text, (unsigned char)*string);
    }
}

void api_text_add_quoted(api_text *text, const char *bytes, size_t count)
{
    api_text_add(text, "'");
    size_t at = 0;
    while (at < count && at < QUOTED_MAX) {
        ucs4_t character;
        int length = u8_mbtoucr(&character, (const uint8_t *)bytes + at, count - at);
        if (length > 0 && !uc_is_cntrl(character)) {
            api_text_add_bytes(text, bytes + at, (size_t)length);
            at += (size_t)length;
        } else {
            add_escape(text, (unsigned char)bytes[at++]);
        }
    }
    api_text_add(text, at < count ? "...'" : "'");
}
