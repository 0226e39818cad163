/* Builds a string in the caller's buffer. What does not fit is dropped, never overrun. */
#ifndef API_TEXT_H
#define API_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define API_HEX_DIGITS "0123456789abcdefABCDEF"

typedef struct {
    char *bytes; /* always NUL-terminated */
    size_t capacity;
    size_t length;
    bool truncated; /* remembered, so a run of appends needs one check at the end */
} api_text;

api_text api_text_begin(char *buffer, size_t capacity);

/* Appends all of `string`, or none of it. */
void api_text_add(api_text *text, const char *string);
void api_text_add_bytes(api_text *text, const char *bytes, size_t count);

/* Leaves out the spaces at either end. */
void api_text_add_trimmed(api_text *text, const char *bytes, size_t count);

void api_text_add_format(api_text *text, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void api_text_add_number(api_text *text, size_t number);

/* Appends `parts` over `whole`, a power of ten, as a decimal with no needless zeros. */
void api_text_add_fraction(api_text *text, size_t parts, size_t whole);

/* Percent-encodes whatever could not stand in a path segment or a query value. */
void api_text_add_encoded(api_text *text, const char *string);

/* Quotes the start of a user's input, with whatever is not printable percent-encoded. */
void api_text_add_quoted(api_text *text, const char *string);
void api_text_add_quoted_bytes(api_text *text, const char *bytes, size_t count);

/* Appends what goes before item `index` of `count` in "a, b or c". */
void api_text_add_separator(api_text *text, size_t index, size_t count);

/* Whether `bytes` is valid UTF-8 with no control character. */
bool api_text_is_printable(const char *bytes, size_t count);

#endif
