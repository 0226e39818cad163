#include "api/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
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

void api_text_add_trimmed(api_text *text, const char *bytes, size_t count)
{
    for (; count > 0 && *bytes == ' '; count--)
        bytes++;
    while (count > 0 && bytes[count - 1] == ' ')
        count--;
    api_text_add_bytes(text, bytes, count);
}

void api_text_add_format(api_text *text, const char *format, ...)
{
    if (text->truncated)
        return;
    size_t room = text->capacity - text->length;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text->bytes + text->length, room, format, arguments);
    va_end(arguments);

    if (length >= 0 && (size_t)length < room)
        text->length += (size_t)length;
    else
        text->truncated = true;
    text->bytes[text->length] = '\0';
}

/* Cache keys are made of these, and snprintf would cost more than hashing them. */
void api_text_add_number(api_text *text, size_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    api_text_add_bytes(text, digits + first, sizeof digits - first);
}

void api_text_add_fraction(api_text *text, size_t parts, size_t whole)
{
    api_text_add_number(text, parts / whole);
    parts %= whole;
    api_text_add(text, parts > 0 ? "." : "");
    for (size_t place = whole / 10; parts > 0; place /= 10) {
        api_text_add_number(text, parts / place);
        parts %= place;
    }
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

/* The length of the first character, or 0 if it is a control character or not UTF-8. */
static size_t printable_length(const char *bytes, size_t count)
{
    if (*bytes >= ' ' && *bytes <= '~')
        return 1;
    ucs4_t character;
    int length = u8_mbtoucr(&character, (const uint8_t *)bytes, count);
    return length > 0 && !uc_is_cntrl(character) ? (size_t)length : 0;
}

void api_text_add_quoted_bytes(api_text *text, const char *bytes, size_t count)
{
    api_text_add(text, "'");
    size_t at = 0;
    while (at < count && at < QUOTED_MAX) {
        size_t length = printable_length(bytes + at, count - at);
        if (length > 0) {
            api_text_add_bytes(text, bytes + at, length);
            at += length;
        } else {
            add_escape(text, (unsigned char)bytes[at++]);
        }
    }
    api_text_add(text, at < count ? "...'" : "'");
}

void api_text_add_quoted(api_text *text, const char *string)
{
    api_text_add_quoted_bytes(text, string, strlen(string));
}

void api_text_add_separator(api_text *text, size_t index, size_t count)
{
    if (index > 0)
        api_text_add(text, index + 1 < count ? ", " : " or ");
}

bool api_text_is_printable(const char *bytes, size_t count)
{
    for (size_t at = 0; at < count;) {
        size_t length = printable_length(bytes + at, count - at);
        if (length == 0)
            return false;
        at += length;
    }
    return true;
}
