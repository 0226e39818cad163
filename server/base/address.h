/* Addresses to listen on, written HOST:PORT or [IPV6]:PORT. */
#ifndef SERVER_BASE_ADDRESS_H
#define SERVER_BASE_ADDRESS_H

#include <netdb.h>
#include <stdbool.h>

typedef struct {
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
} address;

#define ADDRESS_TEXT_SIZE (sizeof(address) + sizeof "[]:")

bool address_parse(address *out, const char *text);

/* The same, but it logs what is wrong with the value of this flag. */
bool address_read_flag(address *out, const char *flag_name, const char *text);

void address_format(char out[ADDRESS_TEXT_SIZE], const address *where);

/* Of a numeric address. */
bool address_is_loopback(const address *where);

/* Returns a connected socket whose calls give up after `seconds`; fails as address_listen does. */
int address_connect(const address *where, int seconds, const char **reason);

/*
 * Returns a listening socket and makes `where` the numeric address that it got, which matters
 * for port 0. On failure it returns -1, and `reason` says why.
 */
int address_listen(address *where, const char **reason);

#endif
