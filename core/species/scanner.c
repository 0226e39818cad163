#include "core/species/scanner.h"

#include <stdio.h>
#include <string.h>

#include "core/base/error.h"

#define DIGITS     "0123456789"
#define LETTERS    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS_MAX 15

struct scanner scanner_open(const char *line, coppice_error *error)
{
    return (struct scanner){line, line, COPPICE_OK, error};
}

void scanner_fail(struct scanner *scanner, const char *problem)
{
    int column = (int)(scanner->next - scanner->line) + 1;
    if (scanner->status == COPPICE_OK)
        scanner->status = error_invalid(scanner->error, "column %d: %s", column, problem);
}

char scanner_peek(struct scanner *scanner)
{
    if (scanner->status != COPPICE_OK)
        return '\0';
    scanner->next += strspn(scanner->next, " ");
    return *scanner->next;
}

bool scanner_sees(struct scanner *scanner, const char *text)
{
    return scanner_peek(scanner) && strncmp(scanner->next, text, strlen(text)) == 0;
}

bool scanner_take(struct scanner *scanner, const char *text)
{
    if (!scanner_sees(scanner, text))
        return false;
    scanner->next += strlen(text);
    return true;
}

/* strtod() would follow the locale's decimal point. */
bool scanner_take_number(struct scanner *scanner, float *out)
{
    size_t whole = scanner_peek(scanner) ? strspn(scanner->next, DIGITS) : 0;
    if (whole == 0)
        return false;
    size_t decimals = scanner->next[whole] == '.' ? strspn(scanner->next + whole + 1, DIGITS) : 0;
    if (whole + decimals > DIGITS_MAX) {
        scanner_fail(scanner, "the number has too many digits");
        return false;
    }

    double digits = 0;
    double scale = 1;
    size_t length = whole + (decimals ? decimals + 1 : 0);
    for (size_t i = 0; i < length; i++) {
        if (i != whole)
            digits = digits * 10 + (scanner->next[i] - '0');
        if (i > whole)
            scale *= 10;
    }
    scanner->next += length;
    *out = (float)(digits / scale);
    return true;
}

bool scanner_take_name(struct scanner *scanner, struct name *out)
{
    if (!scanner_peek(scanner) || strspn(scanner->next, LETTERS) == 0)
        return false;
    size_t length = strspn(scanner->next, LETTERS DIGITS);
    if (length > NAME_LETTERS_MAX) {
        scanner_fail(scanner, "the name is too long");
        return false;
    }
    *out = (struct name){{0}};
    memcpy(out->text, scanner->next, length);
    scanner->next += length;
    return true;
}

void scanner_expect(struct scanner *scanner, const char *text)
{
    char problem[sizeof "expected ''" + NAME_LETTERS_MAX];
    if (scanner_take(scanner, text))
        return;
    (void)snprintf(problem, sizeof problem, "expected '%s'", text);
    scanner_fail(scanner, problem);
}
